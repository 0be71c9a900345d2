/** Shanten counts the draws to tenpai: 0 is tenpai and -1 a complete hand. No hand may need a fifth copy of a tile. */
import { drawsNeeded, honorProfile, mergeProfiles, suitProfile } from "./distances";
import type { Hand } from "./hand";

/** Four sets and a pair. The size of the hand tells how many of the sets are already melded. */
export function standardShanten({ keys, size }: Hand): number {
  const manAndPin = mergeProfiles(suitProfile(keys[0]), suitProfile(keys[1]));
  const souAndHonors = mergeProfiles(suitProfile(keys[2]), honorProfile(keys[3]));
  return drawsNeeded(mergeProfiles(manAndPin, souAndHonors), (size / 3) | 0) - 1;
}

export function chiitoitsuShanten({ pairs, kinds }: Hand): number {
  return 6 - pairs + Math.max(0, 7 - kinds);
}

export function kokushiShanten({ orphanKinds, orphanPairs }: Hand): number {
  return 13 - orphanKinds - Math.min(1, orphanPairs);
}

/** The least of the three forms. */
export function shanten(hand: Hand): number {
  const standard = standardShanten(hand);
  return hand.size < 13 ? standard : Math.min(standard, chiitoitsuShanten(hand), kokushiShanten(hand));
}
