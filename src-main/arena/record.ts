import { z } from "zod";
import type { GameEvent } from "../../src-shared/table/events";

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

type Counted = Exclude<keyof Tally, "place" | "score">;

function countedAs(event: GameEvent, seat: number): Counted | null {
  if (event.type === "hora" && event.actor !== seat) return event.target === seat ? "deal_ins" : null;
  if (!("actor" in event) || event.actor !== seat) return null;
  switch (event.type) {
    case "hora":
      return "wins";
    case "reach":
      return "riichi";
    case "chi":
    case "pon":
    case "daiminkan":
      return "calls";
    case "ryukyoku":
      return event.reason === "chombo" ? "chombo" : null;
    default:
      return null;
  }
}

/** `events` are those of a finished game. */
export function tallyOf(events: readonly GameEvent[], seat: number): Tally {
  const tally: Tally = { place: 0, score: 0, wins: 0, deal_ins: 0, riichi: 0, calls: 0, chombo: 0 };
  const thisRound = new Set<Counted>();
  for (const event of events) {
    const counted = countedAs(event, seat);
    if (counted) thisRound.add(counted);
    if (event.type === "end_kyoku") {
      for (const name of thisRound) tally[name]++;
      thisRound.clear();
    } else if (event.type === "end_game") {
      tally.place = event.ranks[seat];
      tally.score = event.scores[seat];
    }
  }
  return tally;
}

export const roundsIn = (events: readonly GameEvent[]): number =>
  events.filter(({ type }) => type === "start_kyoku").length;
