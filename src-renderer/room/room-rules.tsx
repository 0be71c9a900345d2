import { SlidersHorizontal } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import type { PresetName } from "../../src-shared/rules/presets";
import { differences } from "../../src-shared/rules/resolve";
import { RULE_GROUPS } from "../../src-shared/rules/schema";
import { ask, send } from "../connection/socket";
import { useConnection, useIsHost } from "../connection/store";
import { Differences } from "../rules/differences";
import { OptionControl } from "../rules/option-control";
import { RuleSheet } from "../rules/rule-sheet";
import { type Draft, PresetField, RulesEditor } from "../rules/rules-editor";
import { rulesTitle } from "../rules/words";
import { Button } from "../ui/button";

function HostControls({ preset, rules }: Draft): ReactElement {
  return (
    <>
      <PresetField value={preset} onChange={(next) => send({ type: "set_options", preset: next })} />
      <OptionControl
        name="length"
        schema={RULE_GROUPS.game.length}
        rules={rules}
        onChange={({ length }) => send({ type: "set_options", length })}
      />
    </>
  );
}

export function RoomRules({ preset }: { preset: PresetName }): ReactElement {
  const { t } = useTranslation();
  const isHost = useIsHost();
  const rules = useConnection((state) => state.rules);
  const [editing, setEditing] = useState(false);
  const apply = async (draft: Draft): Promise<void> => {
    const overrides = differences(draft.preset, draft.rules);
    const taken = await ask({
      type: "set_options",
      preset: draft.preset,
      rules: overrides,
      length: draft.rules.length,
    });
    setEditing(!taken);
  };
  return (
    <section className="card">
      <h2>{t("rules.title")}</h2>
      {isHost ? <HostControls preset={preset} rules={rules} /> : <strong>{rulesTitle(preset, rules.length)}</strong>}
      <Differences preset={preset} rules={rules} />
      <div className="row">
        {isHost && (
          <Button icon={SlidersHorizontal} onClick={() => setEditing(true)}>
            {t("rules.edit")}
          </Button>
        )}
        <RuleSheet preset={preset} rules={rules} />
      </div>
      {editing && <RulesEditor initial={{ preset, rules }} onApply={apply} onClose={() => setEditing(false)} />}
    </section>
  );
}
