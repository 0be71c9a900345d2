import { z } from "zod";
import type { GameEvent } from "../../src-shared/table/events";
import { roundCounts } from "../../src-shared/table/round-counts";

const count = z.number().int().min(0);

/** One entrant's game. Wins, deal-ins, riichi and calls count the rounds in which there was one. */
const tallySchema = z.object({
  place: z.number().int().min(1).max(4),
  score: z.number().int(),
  wins: count,
  deal_ins: count,
  riichi: count,
  calls: count,
  chombo: count,
});
export type Tally = z.infer<typeof tallySchema>;

export const gameRecordSchema = z.object({
  game: count,
  rounds: count.min(1),
  /** In the order of the plan's seats. */
  tallies: z.array(tallySchema),
  /** By seat at the table; see `moves.ts`. */
  moves: z.array(z.string()),
});
export type GameRecord = z.infer<typeof gameRecordSchema>;

/** `events` are those of a finished game. */
export function tallyOf(events: readonly GameEvent[], seat: number): Tally {
  const end = events.findLast((event) => event.type === "end_game");
  return { place: end?.ranks[seat] ?? 0, score: end?.scores[seat] ?? 0, ...roundCounts(events, seat) };
}
