import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Lobby, Member } from "../../src-shared/protocol/server";
import { send } from "../connection/socket";
import { useIsHost } from "../connection/store";
import { Button } from "../ui/button";

/** The spectators who left this game, and whose seat a computer player is keeping. */
export function returnersOf({ status, players, spectators }: Lobby): Member[] {
  const hadSeat = ({ id, connected }: Member): boolean => connected && players.some((player) => player.id === id);
  return status === "playing" ? spectators.filter(hadSeat) : [];
}

export function Returners({ lobby }: { lobby: Lobby }): ReactElement {
  const { t } = useTranslation();
  const isHost = useIsHost();
  return (
    <div className="returners" role="status">
      {(isHost ? returnersOf(lobby) : []).map(({ id, name }) => (
        <Button key={id} tone="primary" small onClick={() => send({ type: "let_back", player_id: id })}>
          {t("night.letBack", { name })}
        </Button>
      ))}
    </div>
  );
}
