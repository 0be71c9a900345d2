import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { levelSchema } from "../../src-shared/protocol/client";
import { changeSettings, useSettings } from "../ui/settings";

/** Stands beside a button that seats computer players. */
export function LevelSelect(): ReactElement {
  const { t } = useTranslation();
  const level = useSettings((settings) => settings.level);
  return (
    <select
      className="input"
      aria-label={t("night.level")}
      title={t("night.level")}
      value={level}
      onChange={({ target }) => changeSettings({ level: levelSchema.parse(target.value) })}
    >
      {levelSchema.options.map((option) => (
        <option key={option} value={option}>
          {t(`strategy.level.${option}`)}
        </option>
      ))}
    </select>
  );
}
