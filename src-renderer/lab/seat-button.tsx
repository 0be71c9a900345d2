import { Plus } from "lucide-react";
import { type ReactElement, Suspense, lazy, useState } from "react";
import { useTranslation } from "react-i18next";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";

const SeatBot = lazy(() => import("./seat-bot"));

export function SeatBotButton(): ReactElement | null {
  const { t } = useTranslation();
  const isOwner = useConnection((state) => state.isOwner);
  const [open, setOpen] = useState(false);
  if (!isOwner) return null;
  return (
    <>
      <Button small icon={Plus} onClick={() => setOpen(true)}>
        {t("ui.room.add.bot")}
      </Button>
      <Suspense>{open && <SeatBot onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
