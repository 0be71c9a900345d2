/** Shanten counts the draws to tenpai: 0 is tenpai and -1 a complete hand. No hand may need a fifth copy of a tile. */
import { drawsNeeded } from "./distances";
import type { Hand } from "./hand";

/** `Math.min` without a branch. Which form is nearest changes from hand to hand, and a wrong guess stalls the processor. */
const lesser = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

/** Four sets and a pair. The size of the hand tells how many of the sets are already melded. */
export function standardShanten(hand: Hand): number {
  return drawsNeeded(hand) - 1;
}

export function chiitoitsuShanten({ pairs, kinds }: Hand): number {
  return 13 - pairs - lesser(7, kinds);
}

export function kokushiShanten({ orphanKinds, orphanPairs }: Hand): number {
  return 13 - orphanKinds - lesser(1, orphanPairs);
}

/** The least of the three forms. */
export function shanten(hand: Hand): number {
  const standard = standardShanten(hand);
  return hand.size < 13 ? standard : lesser(standard, lesser(chiitoitsuShanten(hand), kokushiShanten(hand)));
}
