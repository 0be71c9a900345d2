import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Provider } from "../../src-shared/protocol/llm";
import { TextField } from "../ui/fields";

interface KeyFieldProps {
  provider: Provider;
  value: string;
  onChange: (key: string) => void;
}

export function KeyField({ provider, ...field }: KeyFieldProps): ReactElement {
  const { t } = useTranslation();
  const needed = provider !== "compatible";
  return (
    <TextField
      label={t(needed ? "llm.form.key" : "llm.form.optionalKey")}
      type="password"
      autoComplete="off"
      required={needed}
      {...field}
    />
  );
}
