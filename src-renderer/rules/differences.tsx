import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { PRESETS, type PresetName } from "../../src-shared/rules/presets";
import { differences } from "../../src-shared/rules/resolve";
import type { RuleName, Rules } from "../../src-shared/rules/schema";
import { describeValue, optionName } from "./words";
import "./rules.css";

export function Differences({ preset, rules }: { preset: PresetName; rules: Rules }): ReactElement {
  const { t } = useTranslation();
  const changed = Object.keys(differences(preset, rules)) as RuleName[];
  if (changed.length === 0) return <p className="muted">{t("rules.unchanged")}</p>;
  return (
    <ul className="differences" aria-label={t("rules.differences")}>
      {changed.map((name) => (
        <li key={name}>
          {optionName(name)}: <strong>{describeValue(name, rules)}</strong>{" "}
          <span className="muted">{t("rules.usually", { value: describeValue(name, PRESETS[preset]) })}</span>
        </li>
      ))}
    </ul>
  );
}
