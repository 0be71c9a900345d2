import { GraduationCap } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Advice } from "../../src-shared/protocol/review";
import { explain } from "../../src-shared/review/explain";
import { Choices } from "../review/choices";
import { Dangers } from "../review/dangers";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useAdvice } from "./advice";
import "./coach.css";

interface CoachProps {
  names: readonly string[];
}

function Reasons({ advice, names }: CoachProps & { advice: Advice }): ReactElement {
  return (
    <>
      {advice.choices.length > 1 && <p>{explain(advice)}</p>}
      <Choices advice={advice} />
      <Dangers threats={advice.threats} names={names} />
    </>
  );
}

/** Where there is no room beside the table. */
export function CoachButton({ names }: CoachProps): ReactElement | null {
  const { t } = useTranslation();
  const advice = useAdvice();
  if (typeof advice === "string") return null;
  const trigger = <Button className="coach-button" icon={GraduationCap} label={t("night.coach.why")} />;
  return (
    <Dialog title={t("night.coach.title")} trigger={trigger}>
      <Reasons advice={advice} names={names} />
      <small className="muted">{t("review.prices")}</small>
    </Dialog>
  );
}

/** Beside a wide table. */
export function CoachPanel({ names }: CoachProps): ReactElement {
  const { t } = useTranslation();
  const advice = useAdvice();
  return (
    <section className="coach-panel stack">
      <h2 className="caption">{t("night.coach.title")}</h2>
      {typeof advice === "string" ? (
        <p className="muted">{t(`night.coach.${advice}`)}</p>
      ) : (
        <Reasons advice={advice} names={names} />
      )}
    </section>
  );
}
