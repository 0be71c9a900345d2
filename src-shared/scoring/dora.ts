import { type Kind, NORTH, isRed, kindOf } from "../tiles/tile";
import type { Win } from "./win";

export type DoraId = "dora" | "aka-dora" | "nukidora" | "ura-dora";

/** Norths set aside count like any other tile. */
export function countDora({ hand, melds, tile, kita }: Win, dora: readonly Kind[]): number {
  let count = 0;
  for (const kind of dora) {
    count += hand.counts[kind] + (kindOf(tile) === kind ? 1 : 0) + (kind === NORTH ? kita : 0);
    for (const meld of melds) for (const melded of meld.tiles) if (kindOf(melded) === kind) count++;
  }
  return count;
}

export function countReds({ hand, melds, tile }: Win): number {
  let count = hand.reds[0] + hand.reds[1] + hand.reds[2] + (isRed(tile) ? 1 : 0);
  for (const meld of melds) for (const melded of meld.tiles) if (isRed(melded)) count++;
  return count;
}
