import { version } from "../../package.json";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { ArenaPlan } from "../../src-shared/protocol/arena";
import { MAX_ARENA_GAMES, MAX_SEED_LENGTH } from "../../src-shared/protocol/arena-limits";
import { isBorrowed } from "../bots/outside-seats";
import { entrantNamed } from "./entrants";

/** Refuses a match that cannot be played. The games are rounded up to whole sets. */
export function planMatch({ preset, rules, seats, games, seed }: Omit<ArenaPlan, "version">): ArenaPlan {
  const { players } = rules;
  for (const name of seats) entrantNamed(name);
  const twice = seats.find((name, entrant) => isBorrowed(name) && seats.indexOf(name) < entrant);
  if (twice) throw new Refusal("bots.refusals.seatedTwice", { name: twice });
  if (seats.length !== players) throw new Refusal("arena.refusals.seatCount", { given: seats.length, players });
  if (seed === "" || seed.length > MAX_SEED_LENGTH)
    throw new Refusal("arena.refusals.badSeed", { max: MAX_SEED_LENGTH });
  const sets = Math.min(Math.ceil(games / players), Math.floor(MAX_ARENA_GAMES / players));
  return { preset, rules, seats, games: sets * players, seed, version };
}
