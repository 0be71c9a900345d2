/**
 * Sets of kinds as bit masks, so that a yaku is one or two comparisons. The 34 kinds do not fit one integer: a *suited*
 * mask has bits 0 to 26 for 1m to 9s, and an *honor* mask bits 0 to 6 for East to the red dragon.
 */
import { EAST, type Kind, isHonor } from "./tile";

/** A mask of the given ranks in each of the three suits. */
export function inEverySuit(...ranks: number[]): number {
  return ranks.reduce((mask, rank) => mask | (1 << (rank - 1)), 0) * (1 + (1 << 9) + (1 << 18));
}

export const suitedBit = (kind: Kind): number => (isHonor(kind) ? 0 : 1 << kind);
export const honorBit = (kind: Kind): number => (isHonor(kind) ? 1 << (kind - EAST) : 0);

/** The ranks that a suited mask has in all three suits. */
export const ranksInAllSuits = (mask: number): number => mask & (mask >> 9) & (mask >> 18);
/** Whether some suit has all of the ranks in a nine-bit mask. */
export const someSuitHas = (mask: number, ranks: number): boolean =>
  (mask & ranks) === ranks || ((mask >> 9) & ranks) === ranks || ((mask >> 18) & ranks) === ranks;
export const suitsIn = (mask: number): number =>
  (mask & 511 ? 1 : 0) + (mask & (511 << 9) ? 1 : 0) + (mask >> 18 ? 1 : 0);

export function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** To visit each bit of a mask, take this and then go on with `mask & (mask - 1)`. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
