import { Download, Upload } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Refusal } from "../../src-shared/i18n/refusal";
import { PRESETS, PRESET_NAMES, type PresetName } from "../../src-shared/rules/presets";
import { differences, readRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { SelectField } from "../ui/fields";
import { toast } from "../ui/toast";
import { Differences } from "./differences";
import { loadRules, saveRules } from "./file";
import { GROUPS } from "./groups";
import { OptionControl } from "./option-control";
import { describeRefusal } from "./words";

export interface Draft {
  preset: PresetName;
  rules: Rules;
}

/** What keeps the draft from being played, if anything does. */
function problemOf({ preset, rules }: Draft): string | null {
  try {
    readRules({ preset, ...rules });
    return null;
  } catch (error) {
    if (error instanceof Refusal) return describeRefusal(error);
    throw error;
  }
}

/** Uma has an entry for each place, so a new player count brings that of a preset for as many. */
function changed(rules: Rules, change: Partial<Rules>): Rules {
  const model = Object.values(PRESETS).find(({ players }) => players === change.players);
  return { ...rules, uma: model ? [...model.uma] : rules.uma, ...change };
}

export function PresetField({
  value,
  onChange,
}: { value: PresetName; onChange: (preset: PresetName) => void }): ReactElement {
  const { t } = useTranslation();
  return (
    <SelectField
      label={t("rules.presetLabel")}
      value={value}
      options={PRESET_NAMES}
      nameOf={(preset) => t(`rules.preset.${preset}`)}
      onChange={onChange}
    />
  );
}

interface EditorProps {
  initial: Draft;
  onApply: (draft: Draft) => void;
  onClose: () => void;
}

/** Edits a draft, since the way from one playable rule set to another can lead through unplayable ones. */
export function RulesEditor({ initial, onApply, onClose }: EditorProps): ReactElement {
  const { t } = useTranslation();
  const [draft, setDraft] = useState(initial);
  const picker = useRef<HTMLInputElement>(null);
  const { preset, rules } = draft;
  const problem = useMemo(() => problemOf(draft), [draft]);
  const edited = differences(preset, rules);
  const load = (input: HTMLInputElement): void => {
    for (const file of input.files ?? []) loadRules(file).then(setDraft, ({ message }: Error) => toast(message));
    input.value = "";
  };
  const footer = (
    <>
      {problem && (
        <p className="loss problem" role="alert">
          {problem}
        </p>
      )}
      <Button onClick={onClose}>{t("ui.cancel")}</Button>
      <Button tone="primary" disabled={problem !== null} onClick={() => onApply(draft)}>
        {t("rules.apply")}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t("rules.edit")} onClose={onClose} footer={footer}>
      <PresetField value={preset} onChange={(next) => setDraft({ preset: next, rules: PRESETS[next] })} />
      <div className="row">
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ target }) => load(target)}
        />
        <Button small icon={Upload} onClick={() => picker.current?.click()}>
          {t("rules.file.load")}
        </Button>
        <Button small icon={Download} disabled={problem !== null} onClick={() => saveRules(preset, rules)}>
          {t("rules.file.save")}
        </Button>
      </div>
      {GROUPS.map(({ group, options }) => (
        <details key={group} className="rule-group">
          <summary>
            {t(`rules.group.${group}`)}{" "}
            {options.some(([name]) => name in edited) && <span className="badge">{t("rules.changed")}</span>}
          </summary>
          {options.map(([name, schema]) => (
            <div key={name} className={name in edited ? "option edited" : "option"}>
              <OptionControl
                name={name}
                schema={schema}
                rules={rules}
                onChange={(change) => setDraft({ preset, rules: changed(rules, change) })}
              />
            </div>
          ))}
        </details>
      ))}
      <Differences preset={preset} rules={rules} />
    </Dialog>
  );
}
