import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { GameView, RequestTime } from "../../src-shared/protocol/server";
import { answer, ask, send } from "../connection/socket";
import { useConnection, useIsHost } from "../connection/store";
import { Totals } from "../room/totals";
import { FinalStandings } from "../table/result/final-standings";
import { PANEL_DELAY_MS } from "../table/result/panel";
import { RoundResult } from "../table/result/round-result";
import type { TableProps } from "../table/table";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";
import { useArmed } from "./armed";
import { useSecondsLeft } from "./clock";

function Countdown({ time }: { time: RequestTime }): ReactElement {
  return <small aria-hidden>{useSecondsLeft(time)}</small>;
}

function Continue({ time, onPress }: { time?: RequestTime | null; onPress: () => void }): ReactElement {
  const { t } = useTranslation();
  const armed = useArmed("continue", PANEL_DELAY_MS);
  useKeys({ enter: onPress, " ": onPress });
  return (
    <Button tone="primary" disabled={!armed} onClick={onPress}>
      {t("table.result.continue")}
      {time && <Countdown time={time} />}
    </Button>
  );
}

async function rematch(): Promise<void> {
  if (!(await ask({ type: "return_to_lobby" }))) return;
  const { lobby } = useConnection.getState();
  // Someone who left leaves a seat to fill, and then the room is the place to be.
  if (lobby && lobby.players.length >= lobby.min_players) send({ type: "start_game" });
}

function AfterGame({ replayId }: { replayId: string | null }): ReactElement {
  const { t } = useTranslation();
  const isHost = useIsHost();
  const armed = useArmed("after");
  return (
    <>
      {replayId && (
        <Link className="button" href={`/replays/${replayId}`}>
          {t("table.final.replay")}
        </Link>
      )}
      <Button disabled={!armed} onClick={() => send({ type: isHost ? "return_to_lobby" : "leave_lobby" })}>
        {t(isHost ? "table.final.toRoom" : "ui.room.leave")}
      </Button>
      {isHost && (
        <Button tone="primary" disabled={!armed} onClick={rematch}>
          {t("table.final.rematch")}
        </Button>
      )}
    </>
  );
}

/** The round's result and, after the last one has been seen, the standings. */
export function Outcome({ game, ...view }: TableProps & { game: GameView }): ReactElement {
  const { t } = useTranslation();
  const { you, request, replay_id, observation } = game;
  const answered = useConnection((state) => state.answered !== null);
  const totals = useConnection(({ lobby }) => lobby?.totals) ?? [];
  const restarting = useConnection(({ lobby }) => lobby?.restarting);
  const isHost = useIsHost();
  const [seen, setSeen] = useState(false);
  if (observation.final && seen) {
    return (
      <FinalStandings
        final={observation.final}
        names={view.names}
        you={you}
        actions={<AfterGame replayId={you === null ? null : replay_id} />}
      >
        {totals.some(({ games }) => games > 1) && (
          <>
            <h3 className="caption">{t("night.totals.title")}</h3>
            <Totals totals={totals} />
          </>
        )}
        {(restarting || !isHost) && (
          <p className="muted">{t(restarting ? "night.restarting" : "table.final.waitingForHost")}</p>
        )}
      </FinalStandings>
    );
  }
  const goOn = (): void => {
    setSeen(true);
    answer({ type: "none" });
  };
  const open = observation.final !== null || (request !== null && !answered);
  return (
    <RoundResult
      {...view}
      actions={
        open ? (
          <Continue time={request?.time} onPress={goOn} />
        ) : (
          <span className="muted">{t("table.result.waiting")}</span>
        )
      }
    />
  );
}
