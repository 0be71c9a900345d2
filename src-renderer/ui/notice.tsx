/** What a screen shows in place of its content. */
import { CircleAlert, Inbox, LoaderCircle } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./button";

export function Loading({ label }: { label?: string }): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="notice loading" role="status">
      <LoaderCircle aria-hidden />
      {label ?? t("ui.loading")}
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  return (
    <div className="notice">
      <Inbox aria-hidden />
      <strong>{title}</strong>
      {children}
    </div>
  );
}

export function Failure({ message, onRetry }: { message: string; onRetry: () => void }): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="notice" role="alert">
      <CircleAlert aria-hidden />
      <strong>{message}</strong>
      <Button onClick={onRetry}>{t("ui.retry")}</Button>
    </div>
  );
}
