import { createHash } from "node:crypto";
import type { ArenaPlan } from "../../src-shared/protocol/arena";
import { roundsIn } from "../../src-shared/table/round-counts";
import { systemClock } from "../match/clock";
import { unwrittenJournal } from "../match/journal";
import { Referee } from "../match/referee";
import type { Entrant } from "./entrants";
import { ArenaGame } from "./moves";
import { type GameRecord, tallyOf } from "./record";
import { seatOf, seating, wallSeed } from "./schedule";

export interface GameJob {
  plan: ArenaPlan;
  game: number;
  /** Where to find the host that a `bot:` seat connects to. */
  dataDir?: string;
}

/** Plays one game through the referee, with no pauses. A game that is cut short is played again, so none is journalled. */
export async function playGame(
  { plan, game: number, dataDir }: GameJob,
  entrantNamed: (name: string) => Entrant,
): Promise<GameRecord> {
  const game = new ArenaGame(plan, number);
  let referee: Referee | undefined;
  await new Promise<void>((onEnd, fail) => {
    const journal = unwrittenJournal(fail);
    const names = seating(plan, number);
    const seats = names.map((name, seat) => {
      const seed = createHash("sha256")
        .update(`${wallSeed(plan, number)}:${number}:${seat}`)
        .digest("hex");
      return entrantNamed(name)({ seed, names, dataDir, fail });
    });
    referee = new Referee({ game, seats, clock: systemClock, journal, pace: "instant", roundWaitMs: 0, onEnd });
    referee.run();
  }).finally(() => referee?.stop());

  const tallies = plan.seats.map((_, entrant) => tallyOf(game.events, seatOf(plan, number, entrant)));
  return { game: number, rounds: roundsIn(game.events), tallies, moves: game.moves };
}
