/** A position is the index of the latest event on show. */
import { fold } from "../../src-shared/table/apply";
import type { GameEvent, StartKyoku } from "../../src-shared/table/events";
import { mask } from "../../src-shared/table/mask";
import type { TableState } from "../../src-shared/table/state";

export interface Round {
  deal: StartKyoku;
  /** The positions that stepping stops at, from the deal on. */
  steps: number[];
}

/** A riichi's stick comes with the move after it, and `end_kyoku` changes nothing on the table. */
const isStep = ({ type }: GameEvent): boolean => type !== "end_kyoku" && type !== "reach_accepted";

export function roundsOf(events: readonly GameEvent[]): Round[] {
  const rounds: Round[] = [];
  for (const [position, event] of events.entries()) {
    if (event.type === "start_kyoku") rounds.push({ deal: event, steps: [] });
    if (isStep(event)) rounds.at(-1)?.steps.push(position);
  }
  return rounds;
}

export const roundAt = (rounds: readonly Round[], position: number): number =>
  rounds.findLastIndex(({ steps }) => steps[0] <= position);

/** A deal clears the table, so a seek folds one round, however long the game. With a `seat`, only what that seat saw. */
export function tableAt(
  events: readonly GameEvent[],
  { steps }: Round,
  position: number,
  seat: number | null,
): TableState {
  const played = events.slice(steps[0], position + 1);
  return fold(seat === null ? played : played.map((event) => mask(event, seat)));
}

export type Landmark = "call" | "riichi" | "win";

export function landmarkOf(event: GameEvent): Landmark | null {
  if ("consumed" in event) return "call";
  return event.type === "reach" ? "riichi" : event.type === "hora" ? "win" : null;
}

/** The nearest of `positions`, which ascend, in the direction given. */
export const nearest = (positions: readonly number[], from: number, backwards: boolean): number | undefined =>
  backwards ? positions.findLast((position) => position < from) : positions.find((position) => position > from);
