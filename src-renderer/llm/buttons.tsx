/** The owner's ways in. What they open is loaded on demand, so a guest never downloads it. */
import { Gauge, Plus } from "lucide-react";
import { type ReactElement, Suspense, lazy, useState } from "react";
import { useTranslation } from "react-i18next";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Loading } from "../ui/notice";

const AddSeat = lazy(() => import("./add-seat"));
const SeatStatistics = lazy(() => import("./seat-statistics"));

export function AddLlmButton(): ReactElement | null {
  const { t } = useTranslation();
  const isOwner = useConnection((state) => state.isOwner);
  const [open, setOpen] = useState(false);
  if (!isOwner) return null;
  return (
    <>
      <Button small icon={Plus} onClick={() => setOpen(true)}>
        {t("llm.add")}
      </Button>
      <Suspense>{open && <AddSeat onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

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
