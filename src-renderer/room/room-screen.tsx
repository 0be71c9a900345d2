import { LogOut, Play } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Lobby } from "../../src-shared/protocol/server";
import { ChatPanel } from "../chat/chat-panel";
import { send } from "../connection/socket";
import { useConnection, useIsHost } from "../connection/store";
import { Invitation } from "../lan/lazy-invitation";
import { Button } from "../ui/button";
import { House } from "./house";
import { RoomRules } from "./room-rules";
import { Seats } from "./seats";
import { Timing } from "./timing";
import { Totals } from "./totals";
import "./room.css";

function StartBar({ lobby }: { lobby: Lobby }): ReactElement {
  const { t } = useTranslation();
  const isHost = useIsHost();
  const accepting = useConnection((state) => state.acceptingGames);
  const missing = lobby.min_players - lobby.players.length;
  const status = (): string => {
    if (!accepting) return t("ui.connection.busy");
    if (missing > 0) return t("ui.room.missing", { count: missing });
    return t(isHost ? "ui.room.full" : "ui.room.waitingForHost");
  };
  return (
    <div className="start-bar">
      <span className="muted" role="status">
        {status()}
      </span>
      {isHost && (
        <Button
          tone="primary"
          icon={Play}
          disabled={missing > 0 || !accepting}
          onClick={() => send({ type: "start_game" })}
        >
          {t("ui.room.start")}
        </Button>
      )}
    </div>
  );
}

export default function RoomScreen(): ReactElement | null {
  const { t } = useTranslation();
  const lobby = useConnection((state) => state.lobby);
  if (!lobby) return null;
  return (
    <div className="page room">
      <header className="row spread">
        <h1>{t("ui.room.title", { code: lobby.code })}</h1>
        <Button icon={LogOut} onClick={() => send({ type: "leave_lobby" })}>
          {t("ui.room.leave")}
        </Button>
      </header>
      <div className="columns">
        <div className="columns">
          <Seats lobby={lobby} />
          {lobby.totals.length > 0 && (
            <section className="card">
              <h2>{t("night.totals.title")}</h2>
              <Totals totals={lobby.totals} />
            </section>
          )}
        </div>
        <div className="columns">
          <section className="card">
            <h2>{t("lan.title")}</h2>
            <Invitation code={lobby.code} />
          </section>
          <div className="card">
            <ChatPanel />
          </div>
        </div>
        <div className="columns room-options">
          <RoomRules preset={lobby.options.preset} />
          <Timing options={lobby.options} />
          <House options={lobby.options} />
        </div>
      </div>
      <StartBar lobby={lobby} />
    </div>
  );
}
