import { Eye, Menu } from "lucide-react";
import { Fragment, type ReactElement, memo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { GameView, Lobby, Member } from "../../src-shared/protocol/server";
import { Bubble } from "../chat/bubble";
import { ChatButton, ChatPanel } from "../chat/chat-panel";
import { Coach } from "../coach/on-demand";
import { useConnection } from "../connection/store";
import { Table, type TableProps } from "../table/table";
import { roundName } from "../table/words";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { useAlerts } from "./alerts";
import { Outcome } from "./outcome";
import { Paused } from "./pause";
import { PlayerTable } from "./player-table";
import { Returners, returnersOf } from "./returners";
import { SidePanel, type SidePanelProps } from "./side-panel";
import "./game.css";
import "./hand.css";

function Presence({
  member: { is_ai, ai_type, level, connected, coached, left },
}: { member: Member }): ReactElement | null {
  const { t } = useTranslation();
  if (left) return <span className="loss">{t("night.left")}</span>;
  if (is_ai)
    return ai_type && <span className="seat-kind">{t(level ? `night.computer.${level}` : `ui.ai.${ai_type}`)}</span>;
  if (ai_type) return <span className="loss">{t("table.covered")}</span>;
  if (!connected) return <span className="loss">{t("ui.room.away")}</span>;
  return coached ? <span className="coached">{t("night.coach.used")}</span> : null;
}

// These two follow the room, and are not drawn again at each move.
const OverTable = memo((room: SidePanelProps) => {
  const { t } = useTranslation();
  return (
    <>
      {room.lobby.paused && <Paused lobby={room.lobby} />}
      <Returners lobby={room.lobby} />
      <Dialog title={t("table.menu")} trigger={<Button className="menu-button" icon={Menu} label={t("table.menu")} />}>
        <SidePanel {...room} />
      </Dialog>
      <ChatButton />
    </>
  );
});

const BesideTable = memo((room: SidePanelProps) => (
  <aside>
    <Coach part="panel" names={room.lobby.players.map(({ name }) => name)} />
    <SidePanel {...room} />
    <ChatPanel />
  </aside>
));

function Game({ lobby, game }: { lobby: Lobby; game: GameView }): ReactElement {
  const { t } = useTranslation();
  const rules = useConnection((state) => state.rules);
  const events = useConnection((state) => state.events);
  const hadSeat = useConnection(({ playerId }) => returnersOf(lobby).some(({ id }) => id === playerId));
  const [watched, setWatched] = useState(0);
  useAlerts(game, events);
  const { you, observation: table } = game;
  const view: TableProps = {
    table,
    rules,
    events,
    viewer: you ?? watched % rules.players,
    names: lobby.players.map(({ name }) => name),
    details: lobby.players.map((member) => (
      <Fragment key={member.id}>
        <Presence member={member} />
        <Bubble playerId={member.id} />
      </Fragment>
    )),
  };
  const room = { lobby, viewer: view.viewer, seated: you !== null };
  const overlays = (
    <>
      {table.results.length > 0 && <Outcome key={roundName(table, true)} {...view} game={game} />}
      <OverTable {...room} />
    </>
  );
  const nextSeat = (
    <div className="decision">
      <span className="hint">{t(hadSeat ? "night.waitingForSeat" : "table.watching")}</span>
      <Button icon={Eye} onClick={() => setWatched(watched + 1)}>
        {t("table.nextSeat")}
      </Button>
    </div>
  );
  return (
    <div className="split">
      {you === null ? (
        <Table {...view} prompt={nextSeat}>
          {overlays}
        </Table>
      ) : (
        <PlayerTable {...view}>{overlays}</PlayerTable>
      )}
      <BesideTable {...room} />
    </div>
  );
}

export default function GameScreen(): ReactElement | null {
  const lobby = useConnection((state) => state.lobby);
  const game = useConnection((state) => state.game);
  return lobby && game && <Game lobby={lobby} game={game} />;
}
