import { GraduationCap } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";

/** Sits on the tile or the button that the coach would choose. */
export function CoachMark(): ReactElement {
  const { t } = useTranslation();
  return <GraduationCap className="coach-mark" role="img" aria-label={t("night.coach.suggested")} />;
}
