import type { GameEvent } from "../../src-shared/table/events";

/** A game's events, deal by deal. `end_kyoku` changes nothing on the table, so it is not a step. */
export function splitRounds(events: readonly GameEvent[]): GameEvent[][] {
  const rounds: GameEvent[][] = [];
  for (const event of events) {
    if (event.type === "start_kyoku") rounds.push([]);
    if (event.type !== "end_kyoku") rounds.at(-1)?.push(event);
  }
  return rounds;
}
