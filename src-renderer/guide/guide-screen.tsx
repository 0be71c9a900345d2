import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import YakuGuide from "./yaku-guide";

export default function GuideScreen(): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="page">
      <h1>{t("guide.title")}</h1>
      <YakuGuide />
    </div>
  );
}
