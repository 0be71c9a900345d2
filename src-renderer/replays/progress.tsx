import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../ui/button";

export function Progress({ done, total, onStop }: { done: number; total: number; onStop: () => void }): ReactElement {
  const { t } = useTranslation();
  const text = t("replays.progress", { done, total });
  return (
    <div className="row progress">
      <progress value={done} max={total} aria-label={text} />
      <span className="muted">{text}</span>
      <Button small onClick={onStop}>
        {t("replays.stop")}
      </Button>
    </div>
  );
}
