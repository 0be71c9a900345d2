import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameEvent } from "../../src-shared/table/events";
import { roundName } from "../table/words";
import { Button } from "../ui/button";
import { useKeys } from "../ui/keys";

/** The latest event on show: its round, and its place in that round. */
export interface Position {
  round: number;
  step: number;
}

interface StepperProps {
  rounds: readonly GameEvent[][];
  position: Position;
  onMove: (position: Position) => void;
  children?: ReactNode;
}

export function Stepper({ rounds, position: { round, step }, onMove, children }: StepperProps): ReactElement {
  const { t } = useTranslation();
  const last = rounds[round].length - 1;
  const toRound = (next: number, atEnd = false): void => {
    if (next in rounds) onMove({ round: next, step: atEnd ? rounds[next].length - 1 : 0 });
  };
  const back = (): void => (step > 0 ? onMove({ round, step: step - 1 }) : toRound(round - 1, true));
  const forward = (): void => (step < last ? onMove({ round, step: step + 1 }) : toRound(round + 1));
  useKeys({
    arrowleft: back,
    arrowright: forward,
    arrowup: () => toRound(round - 1),
    arrowdown: () => toRound(round + 1),
  });
  return (
    <div className="stepper">
      <select
        className="input"
        aria-label={t("ui.replays.round")}
        value={round}
        onChange={({ target }) => toRound(target.selectedIndex)}
      >
        {[...rounds.entries()].map(([nth, [deal]]) => (
          <option key={nth} value={nth}>
            {deal.type === "start_kyoku" && roundName(deal, true)}
          </option>
        ))}
      </select>
      <Button icon={ChevronLeft} label={t("ui.replays.back")} disabled={round === 0 && step === 0} onClick={back} />
      <Button
        icon={ChevronRight}
        label={t("ui.replays.forward")}
        disabled={round === rounds.length - 1 && step === last}
        onClick={forward}
      />
      <input
        type="range"
        aria-label={t("ui.replays.step")}
        min={0}
        max={last}
        value={step}
        onChange={({ target }) => onMove({ round, step: target.valueAsNumber })}
      />
      {children}
    </div>
  );
}
