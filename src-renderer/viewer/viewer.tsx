import { Eye, EyeOff, RotateCw } from "lucide-react";
import { type ReactElement, type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Replay } from "../../src-shared/protocol/replays";
import type { Review, ReviewedDecision } from "../../src-shared/protocol/review";
import { isCostly, namesOf } from "../../src-shared/review/words";
import { useApi } from "../connection/api";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";
import { Controls } from "./controls";
import { GameTab } from "./game-tab";
import { MovesTab } from "./moves-tab";
import { type Playhead, usePlayhead } from "./playhead";
import { nearest, tableAt } from "./positions";
import { ReplayTable } from "./replay-table";
import { ReviewTab } from "./review-tab";
import { ScoreGraph } from "./score-graph";
import { Wall } from "./wall";
import "./viewer.css";

const TABS = ["review", "moves", "game"] as const;

interface ViewerProps {
  replay: Replay;
  /** Where under `/api` the game is. Its reviews are below that. */
  path: string;
  /** What the game's owner adds to the bar, to the game's tab and to a decision. */
  action?(playhead: Playhead): ReactNode;
  details?(playhead: Playhead): ReactNode;
  about?(playhead: Playhead): ReactNode;
}

export function Viewer({ replay, path, action, details, about }: ViewerProps): ReactElement {
  const { t } = useTranslation();
  const playhead = usePlayhead(replay);
  const { rounds, round, position, seat, playing, seek, next, setSeat, setPlaying } = playhead;
  const [showsHands, setShowsHands] = useState(true);
  const [tab, setTab] = useState<(typeof TABS)[number]>("review");
  const review = useApi<Review>(`${path}/review/${seat}`);
  const names = useMemo(() => namesOf(replay.players), [replay]);
  const table = useMemo(
    () => tableAt(replay.events, rounds[round], position, showsHands ? null : seat),
    [replay, rounds, round, position, showsHands, seat],
  );

  const decisions = review.data?.decisions ?? [];
  const costly = decisions.filter(isCostly);
  const among = (stops: readonly ReviewedDecision[], backwards: boolean): number | undefined =>
    nearest(
      stops.map((decision) => decision.position),
      position,
      backwards,
    );
  const toMistake = (backwards: boolean): void => {
    seek(among(costly, backwards) ?? costly.at(backwards ? -1 : 0)?.position);
    setTab("review");
  };
  const turnTable = (): void => setSeat((seat + 1) % names.length);
  useKeys({
    arrowleft: ({ shiftKey }) => seek(shiftKey ? among(decisions, true) : next("step", true)),
    arrowright: ({ shiftKey }) => seek(shiftKey ? among(decisions, false) : next("step")),
    arrowup: () => seek(rounds[Math.max(0, round - 1)].steps[0]),
    arrowdown: () => seek(rounds.at(round + 1)?.steps[0]),
    c: ({ shiftKey }) => seek(next("call", shiftKey)),
    r: ({ shiftKey }) => seek(next("riichi", shiftKey)),
    w: ({ shiftKey }) => seek(next("win", shiftKey)),
    m: ({ shiftKey }) => toMistake(shiftKey),
    h: () => setShowsHands(!showsHands),
    v: turnTable,
    " ": () => setPlaying(!playing),
  });

  const shown = { replay, playhead, names };
  return (
    <div className="viewer">
      <div>
        <ReplayTable {...shown} table={table} />
        <Controls events={replay.events} playhead={playhead} costly={costly}>
          <Button disabled={costly.length === 0} onClick={() => toMistake(false)}>
            {t("review.nextMistake")}
          </Button>
          {action?.(playhead)}
        </Controls>
      </div>
      <aside>
        <h1 className="unseen">{replay.title || names.join(", ")}</h1>
        <div className="tabs">
          {TABS.map((name) => (
            <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
              {t(`replays.viewer.tabs.${name}`)}
            </button>
          ))}
          <Button
            tone="quiet"
            icon={showsHands ? Eye : EyeOff}
            label={t(showsHands ? "replays.viewer.hideHands" : "replays.viewer.showHands")}
            onClick={() => setShowsHands(!showsHands)}
          />
          <Button tone="quiet" icon={RotateCw} label={t("table.nextSeat")} onClick={turnTable} />
        </div>
        {tab === "review" && (
          <ReviewTab review={review} playhead={playhead} names={names} about={about?.(playhead)}>
            <ScoreGraph {...shown} scores={table.scores} />
          </ReviewTab>
        )}
        {tab === "moves" && <MovesTab {...shown} showsHands={showsHands} />}
        {tab === "moves" && showsHands && <Wall {...shown} table={table} />}
        {tab === "game" && (
          <GameTab replay={replay} link={playhead.link}>
            {details?.(playhead)}
          </GameTab>
        )}
      </aside>
    </div>
  );
}
