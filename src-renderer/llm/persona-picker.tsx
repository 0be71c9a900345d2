import { Pencil } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  BUILT_IN_PERSONAS,
  type LlmOverview,
  MAX_PERSONA_LENGTH,
  type OwnPersona,
  isBuiltInPersona,
} from "../../src-shared/protocol/llm";
import { useApi } from "../connection/api";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Field, SelectField, TextField } from "../ui/fields";
import { post, useSubmission } from "./calls";
import { changeDraft, useDraft } from "./draft";

function PersonaEditor({ start, onDone }: { start: OwnPersona; onDone: () => void }): ReactElement {
  const { t } = useTranslation();
  const [name, setName] = useState(start.name);
  const [text, setText] = useState(start.text);
  const { busy, error, onSubmit } = useSubmission(async () => {
    await post("/personas", { name, text });
    changeDraft({ persona: name });
    onDone();
  });
  return (
    <Dialog title={t("llm.own.title")} onClose={onDone}>
      {/* React would pass the event on to the form that this dialog was opened from. */}
      <div onSubmit={(event) => event.stopPropagation()}>
        <form className="stack" onSubmit={onSubmit}>
          <TextField label={t("llm.own.name")} hint={t("llm.own.nameHint")} required value={name} onChange={setName} />
          <Field label={t("llm.own.text")} hint={t("llm.own.textHint")} stacked>
            <textarea
              className="input persona-text"
              required
              maxLength={MAX_PERSONA_LENGTH}
              placeholder={t("llm.own.example")}
              value={text}
              onChange={({ target }) => setText(target.value)}
            />
          </Field>
          <p className="loss" role="alert">
            {error}
          </p>
          <Button type="submit" tone="primary" disabled={busy}>
            {t("llm.own.save")}
          </Button>
        </form>
      </div>
    </Dialog>
  );
}

export function PersonaPicker(): ReactElement {
  const { t } = useTranslation();
  const { persona } = useDraft();
  const { data, reload } = useApi<LlmOverview>("/llm");
  const [editing, setEditing] = useState(false);
  const own = data?.personas ?? [];
  const chosen = own.find(({ name }) => name === persona);
  const done = (): void => {
    setEditing(false);
    reload();
  };
  return (
    <div className="stack">
      <SelectField
        stacked
        label={t("llm.form.persona")}
        value={persona}
        options={[...new Set([...BUILT_IN_PERSONAS, ...own.map(({ name }) => name), persona])]}
        nameOf={(name) => (isBuiltInPersona(name) ? t(`llm.persona.${name}`) : name)}
        onChange={(persona) => changeDraft({ persona })}
      />
      <div className="row">
        <Button small icon={Pencil} onClick={() => setEditing(true)}>
          {t(chosen ? "llm.own.edit" : "llm.own.write")}
        </Button>
      </div>
      {editing && <PersonaEditor start={chosen ?? { name: "", text: "" }} onDone={done} />}
    </div>
  );
}
