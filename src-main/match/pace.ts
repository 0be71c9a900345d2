import { randomInt } from "node:crypto";
import type { Pace } from "../../src-shared/protocol/client";

/** How long the table rests, in milliseconds, so that people can follow it. */
interface Holds {
  /** Before a computer player's move is shown. */
  turn: number;
  /** After a discard or a kan, whether or not anyone can claim it. */
  offer: number;
  /** On a round's result, when there is no person to ask. */
  result: number;
}

export const HOLDS: Record<Pace, Holds> = {
  normal: { turn: 400, offer: 450, result: 6000 },
  fast: { turn: 120, offer: 180, result: 2500 },
  instant: { turn: 0, offer: 0, result: 0 },
};

/** About as often, and for as long, as people stop over a call that they then decline. */
const HESITATION = { oneIn: 8, leastMs: 800, mostMs: 3000 };

/** A rest on an offer that depends on nothing in the game, so that a delay does not prove that someone could claim. */
export function hesitation(): number {
  const { oneIn, leastMs, mostMs } = HESITATION;
  return randomInt(oneIn) === 0 ? randomInt(leastMs, mostMs) : 0;
}
