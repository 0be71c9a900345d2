/** The seats that only the machine's owner can add. Their dialogs load on demand, so a guest never downloads them. */
import { Plus } from "lucide-react";
import { Fragment, type ReactElement, Suspense, lazy, useState } from "react";
import { useTranslation } from "react-i18next";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";

const KINDS = [
  { label: "ui.room.add.bot", Form: lazy(() => import("../lab/seat-bot")) },
  { label: "llm.add", Form: lazy(() => import("../llm/add-seat")) },
] as const;

export function OwnerSeats(): ReactElement | null {
  const { t } = useTranslation();
  const isOwner = useConnection((state) => state.isOwner);
  const [open, setOpen] = useState<string | null>(null);
  if (!isOwner) return null;
  return (
    <>
      {KINDS.map(({ label, Form }) => (
        <Fragment key={label}>
          <Button small icon={Plus} onClick={() => setOpen(label)}>
            {t(label)}
          </Button>
          <Suspense>{open === label && <Form onClose={() => setOpen(null)} />}</Suspense>
        </Fragment>
      ))}
    </>
  );
}
