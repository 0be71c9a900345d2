import { Link2, LogOut, Play } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Lobby } from "../../src-shared/protocol/server";
import { ChatPanel } from "../chat/chat-panel";
import { send } from "../connection/socket";
import { useConnection, useIsHost } from "../connection/store";
import { Button } from "../ui/button";
import { copyText } from "../ui/transfer";
import { RoomRules } from "./room-rules";
import { Seats } from "./seats";
import { Timing } from "./timing";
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
    <div className="page">
      <header className="row spread">
        <h1>{t("ui.room.title", { code: lobby.code })}</h1>
        <div className="row">
          <Button icon={Link2} onClick={() => copyText(`${location.origin}/join/${lobby.code}`)}>
            {t("ui.room.copyLink")}
          </Button>
          <Button icon={LogOut} onClick={() => send({ type: "leave_lobby" })}>
            {t("ui.room.leave")}
          </Button>
        </div>
      </header>
      <div className="columns">
        <div className="columns">
          <Seats lobby={lobby} />
          <div className="card">
            <ChatPanel />
          </div>
        </div>
        <div className="columns">
          <RoomRules preset={lobby.options.preset} />
          <Timing options={lobby.options} />
        </div>
      </div>
      <StartBar lobby={lobby} />
    </div>
  );
}
