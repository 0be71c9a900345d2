import { Settings } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGES, LANGUAGE_NAMES } from "../../src-shared/i18n/languages";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Field, SelectField, SwitchField } from "../ui/fields";
import { changeSettings, useSettings } from "../ui/settings";
import { play } from "./sound";

const SWITCHES = ["numerals", "showWaits", "confirmDiscard", "autoSort", "autoWin"] as const;

const KEYS = {
  pick: ["←", "→"],
  discard: ["Enter"],
  move: ["Shift", "←", "→"],
  calls: ["C", "P", "K"],
  riichi: ["R"],
  win: ["W"],
  skip: ["S"],
  cancel: ["Esc"],
} as const;

function Keys(): ReactElement {
  const { t } = useTranslation();
  return (
    <details>
      <summary>{t("ui.settings.keyboard")}</summary>
      <table className="grid">
        <tbody>
          {(Object.keys(KEYS) as (keyof typeof KEYS)[]).map((use) => (
            <tr key={use}>
              <th scope="row">{t(`ui.settings.keys.${use}`)}</th>
              <td className="number">
                {KEYS[use].map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function SettingsForm(): ReactElement {
  const { t } = useTranslation();
  const settings = useSettings();
  const setVolume = (volume: number): void => {
    changeSettings({ volume });
    play("discard");
  };
  return (
    <>
      <SelectField
        label={t("ui.settings.language")}
        options={["auto", ...LANGUAGES] as const}
        nameOf={(language) => (language === "auto" ? t("ui.settings.browserLanguage") : LANGUAGE_NAMES[language])}
        value={settings.language}
        onChange={(language) => changeSettings({ language })}
      />
      <Field label={t("ui.settings.volume")}>
        <input
          type="range"
          min={0}
          max={1}
          step={0.1}
          value={settings.volume}
          onChange={({ target }) => setVolume(target.valueAsNumber)}
        />
      </Field>
      {SWITCHES.map((name) => (
        <SwitchField
          key={name}
          label={t(`ui.settings.${name}`)}
          hint={t(`ui.settings.hint.${name}`)}
          value={settings[name]}
          onChange={(on) => changeSettings({ [name]: on })}
        />
      ))}
      <Keys />
    </>
  );
}

/** A button that opens the settings. */
export function SettingsDialog({ spelledOut }: { spelledOut?: boolean }): ReactElement {
  const { t } = useTranslation();
  const title = t("ui.settings.title");
  const trigger = spelledOut ? (
    <Button icon={Settings}>{title}</Button>
  ) : (
    <Button tone="quiet" icon={Settings} label={title} />
  );
  return (
    <Dialog title={title} trigger={trigger}>
      <SettingsForm />
    </Dialog>
  );
}
