import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { type ReactElement, type ReactNode, memo } from "react";
import { useTranslation } from "react-i18next";
import type { ReviewedDecision } from "../../src-shared/protocol/review";
import type { GameEvent } from "../../src-shared/table/events";
import { roundName } from "../table/words";
import { Button } from "../ui/button";
import { cssVars } from "../ui/style";
import type { Playhead } from "./playhead";
import { landmarkOf } from "./positions";

interface ControlsProps {
  events: readonly GameEvent[];
  playhead: Playhead;
  costly: readonly ReviewedDecision[];
  children: ReactNode;
}

/** The round as a slider, with its calls, riichi, wins and costly decisions marked. */
function Timeline({ events, playhead, costly }: Omit<ControlsProps, "children">): ReactElement {
  const { t } = useTranslation();
  const { steps } = playhead.rounds[playhead.round];
  const last = steps.length - 1;
  const marks = steps.map(
    (step) => costly.find(({ position }) => position === step)?.grade ?? landmarkOf(events[step]),
  );
  return (
    <div className="timeline">
      <input
        type="range"
        aria-label={t("replays.viewer.move")}
        min={0}
        max={last}
        value={steps.indexOf(playhead.position)}
        onChange={({ target }) => playhead.seek(steps[target.valueAsNumber])}
      />
      {marks.map(
        (mark, nth) => mark && <i key={steps[nth]} className={`at-${mark}`} style={cssVars({ "--at": nth / last })} />,
      )}
    </div>
  );
}

const RoundOptions = memo(({ rounds }: Pick<Playhead, "rounds">): ReactElement => {
  // Named again when the language changes.
  useTranslation();
  return (
    <>
      {rounds.map(({ deal, steps }, nth) => (
        <option key={steps[0]} value={nth}>
          {roundName(deal, true)}
        </option>
      ))}
    </>
  );
});

export function Controls({ children, ...props }: ControlsProps): ReactElement {
  const { t } = useTranslation();
  const { rounds, round, playing, seek, next, setPlaying } = props.playhead;
  const [previous, following] = [next("step", true), next("step")];
  return (
    <div className="controls">
      <select
        className="input"
        aria-label={t("replays.viewer.round")}
        value={round}
        onChange={({ target }) => seek(rounds[target.selectedIndex].steps[0])}
      >
        <RoundOptions rounds={rounds} />
      </select>
      <Button
        icon={ChevronLeft}
        label={t("replays.viewer.back")}
        disabled={previous === undefined}
        onClick={() => seek(previous)}
      />
      <Button
        icon={playing ? Pause : Play}
        label={t(playing ? "replays.viewer.pause" : "replays.viewer.play")}
        onClick={() => setPlaying(!playing)}
      />
      <Button
        icon={ChevronRight}
        label={t("replays.viewer.forward")}
        disabled={following === undefined}
        onClick={() => seek(following)}
      />
      <Timeline {...props} />
      {children}
    </div>
  );
}
