import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_NAMES } from "../../src-shared/i18n/languages";
import { LLM_LANGUAGES, PROVIDERS, PROVIDER_URLS, THINKING_LEVELS } from "../../src-shared/protocol/llm";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Chip, Field, NumberInput, SelectField, TextField } from "../ui/fields";
import { addSeat, useSubmission } from "./calls";
import { type Draft, LOCAL_SERVERS, STARTING_POINTS, changeDraft, useDraft } from "./draft";
import { KeyField } from "./key-field";
import { PersonaPicker } from "./persona-picker";
import "./llm.css";

const FORM = "add-llm-seat";

function Connection({ apiKey, onKey }: { apiKey: string; onKey: (key: string) => void }): ReactElement {
  const { t } = useTranslation();
  const { provider, model, base_url } = useDraft();
  // A key belongs to the address that it was typed for.
  const aim = (change: Partial<Draft>): void => {
    changeDraft(change);
    onKey("");
  };
  return (
    <div className="stack">
      <SelectField
        stacked
        label={t("llm.form.provider")}
        value={provider}
        options={PROVIDERS}
        nameOf={(name) => t(`llm.provider.${name}`)}
        onChange={(provider) => aim({ provider, ...STARTING_POINTS[provider] })}
      />
      <TextField
        label={t("llm.form.address")}
        type="url"
        required={provider === "compatible"}
        placeholder={PROVIDER_URLS[provider]}
        value={base_url}
        onChange={(base_url) => aim({ base_url })}
      />
      {provider === "compatible" && (
        <div className="row">
          {Object.entries(LOCAL_SERVERS).map(([name, address]) => (
            <Chip key={name} value={base_url === address} onChange={() => aim({ base_url: address })}>
              {name}
            </Chip>
          ))}
        </div>
      )}
      <TextField
        label={t("llm.form.model")}
        required
        spellCheck={false}
        value={model}
        onChange={(model) => changeDraft({ model })}
      />
      <KeyField provider={provider} value={apiKey} onChange={onKey} />
    </div>
  );
}

function Manner(): ReactElement {
  const { t } = useTranslation();
  const { language, thinking, token_budget, move_ms } = useDraft();
  return (
    <div className="stack">
      <PersonaPicker />
      <SelectField
        label={t("llm.form.language")}
        value={language}
        options={LLM_LANGUAGES}
        nameOf={(name) => LANGUAGE_NAMES[name === "zhs" ? "zh" : name]}
        onChange={(language) => changeDraft({ language })}
      />
      <SelectField
        label={t("llm.form.thinking")}
        value={thinking}
        options={THINKING_LEVELS}
        nameOf={(level) => t(`llm.thinking.${level}`)}
        onChange={(thinking) => changeDraft({ thinking })}
      />
      <Field label={t("llm.form.seconds")}>
        <NumberInput
          min={1}
          max={3600}
          placeholder={t("llm.form.noLimit")}
          value={move_ms && move_ms / 1000}
          onChange={(seconds) => changeDraft({ move_ms: seconds && seconds * 1000 })}
        />
      </Field>
      <Field label={t("llm.form.budget")} hint={t("llm.form.budgetHint")}>
        <NumberInput
          min={1}
          placeholder={t("llm.form.noLimit")}
          value={token_budget}
          onChange={(token_budget) => changeDraft({ token_budget })}
        />
      </Field>
    </div>
  );
}

export default function AddSeat({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation();
  const draft = useDraft();
  const [key, setKey] = useState("");
  const { busy, error, onSubmit } = useSubmission(() => addSeat({ ...draft, api_key: key }).then(onClose));
  const footer = (
    <>
      <p className="loss form-error" role="alert">
        {error}
      </p>
      <Button type="submit" form={FORM} tone="primary" disabled={busy}>
        {t(busy ? "llm.form.checking" : "llm.form.add")}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t("llm.form.title")} onClose={onClose} footer={footer}>
      <form id={FORM} className="columns" onSubmit={onSubmit}>
        <Connection apiKey={key} onKey={setKey} />
        <Manner />
      </form>
      <section className="disclosure">
        <h3 className="caption">{t("llm.sent.title")}</h3>
        <p>{t("llm.sent.what")}</p>
        {draft.provider === "gemini" && <p>{t("llm.sent.gemini")}</p>}
        <p>{t("llm.sent.key")}</p>
      </section>
    </Dialog>
  );
}
