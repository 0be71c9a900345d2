import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { MAX_NAME_LENGTH } from "../../src-shared/protocol/client";
import { TextField } from "../ui/fields";
import { changeSettings, useSettings } from "../ui/settings";

export function NameField({ required }: { required?: boolean }): ReactElement {
  const { t } = useTranslation();
  const name = useSettings((settings) => settings.name);
  return (
    <TextField
      label={t("ui.start.name")}
      placeholder={required ? undefined : t("ui.start.defaultName")}
      autoComplete="nickname"
      maxLength={MAX_NAME_LENGTH}
      required={required}
      pattern=".*\S.*"
      value={name}
      onChange={(typed) => changeSettings({ name: typed })}
    />
  );
}
