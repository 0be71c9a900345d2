import { Gauge } from "lucide-react";
import { type ReactElement, Suspense, lazy } from "react";
import { useTranslation } from "react-i18next";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loading } from "../ui/notice";

const SeatStatistics = lazy(() => import("./seat-statistics"));

export function LlmSeatsButton(): ReactElement | null {
  const { t } = useTranslation();
  const shown = useConnection(
    ({ isOwner, lobby }) => isOwner && lobby?.players.some(({ ai_type }) => ai_type === "llm"),
  );
  if (!shown) return null;
  return (
    <Dialog title={t("llm.statistics.title")} trigger={<Button icon={Gauge}>{t("llm.statistics.title")}</Button>}>
      <Suspense fallback={<Loading />}>
        <SeatStatistics />
      </Suspense>
    </Dialog>
  );
}
