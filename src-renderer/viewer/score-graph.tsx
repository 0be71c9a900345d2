import type { MouseEvent, ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Replay } from "../../src-shared/protocol/replays";
import { PLAYER_COLOURS } from "../ui/colours";
import { formatPoints } from "../ui/format";
import { cssVars } from "../ui/style";
import type { Playhead } from "./playhead";

interface GraphProps {
  replay: Replay;
  playhead: Playhead;
  names: readonly string[];
  scores: readonly number[];
}

/** The scores at each deal and at the end. A click goes to that round, and a name turns the table to that seat. */
export function ScoreGraph({ replay, playhead, names, scores }: GraphProps): ReactElement {
  const { t } = useTranslation();
  const { rounds, round, seat: viewer, seek, setSeat } = playhead;
  const moments = [...rounds.map(({ deal }) => deal.scores), replay.players.map(({ score }) => score)];
  const [low, high] = [Math.min(...moments.flat()) - 1000, Math.max(...moments.flat()) + 1000];
  const goToRound = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(rounds.at(Math.floor(((clientX - left) / width) * rounds.length))?.steps[0]);
  };
  return (
    <section className="box scores">
      <h2 className="caption">{t("replays.viewer.scores")}</h2>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys and the list of rounds do the same */}
      <svg
        viewBox={`0 ${-high} ${rounds.length} ${high - low}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t("replays.viewer.scores")}
        onClick={goToRound}
      >
        <rect x={round} y={-high} width={1} height={high - low} />
        {[...names.keys()].map((seat) => (
          <polyline
            key={seat}
            points={moments.map((moment, nth) => `${nth},${-moment[seat]}`).join(" ")}
            stroke={PLAYER_COLOURS[seat]}
            strokeWidth={seat === viewer ? 3 : 1.5}
          />
        ))}
      </svg>
      <div>
        {[...names.keys()].map((seat) => (
          <button
            key={seat}
            type="button"
            aria-pressed={seat === viewer}
            style={cssVars({ "--colour": PLAYER_COLOURS[seat] })}
            onClick={() => setSeat(seat)}
          >
            <span className="clip">{names[seat]}</span>
            <span className="muted">{formatPoints(scores[seat])}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
