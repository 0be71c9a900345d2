import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { BotsOverview } from "../../src-shared/protocol/lab";
import { useApi } from "../connection/api";
import { send } from "../connection/socket";
import { Dialog } from "../ui/dialog";
import { Failure } from "../ui/notice";
import { BotList } from "./bot-list";
import { socketUrl } from "./words";
import "./parts.css";

export default function SeatBot({ onClose }: { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { data, error, reload } = useApi<BotsOverview>("/bots");
  const seat = (name: string): void => {
    send({ type: "add_ai", ai_type: "bot", name });
    onClose();
  };
  return (
    <Dialog title={t("lab.seat.title")} onClose={onClose}>
      {error && <Failure message={error} onRetry={reload} />}
      {data && <BotList bots={data.bots} onChoose={seat} />}
      <p className="muted">
        {data?.bots.length === 0 ? t("lab.seat.none") : t("lab.seat.about", { url: socketUrl("ranked") })}
      </p>
      <Link href="/lab">{t("lab.title")}</Link>
    </Dialog>
  );
}
