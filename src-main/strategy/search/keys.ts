/** A hand's key is a sum of random numbers, one for each tile and meld, so it is the same in whatever order the hand grew. */
import { redsOf } from "../../../src-shared/hand/hand";
import type { Meld } from "../../../src-shared/hand/meld";
import { ALL_KINDS, isRed } from "../../../src-shared/tiles/tile";
import { sumOf } from "../model";
import type { Holding } from "../situation";

let state = 1;

/** Lehmer's generator. Sums of a few dozen of its 45-bit numbers are exact in a double. */
function random(): number {
  const next = (): number => {
    state = (state * 48271) % 2147483647;
    return state;
  };
  return next() * 2 ** 14 + (next() % 2 ** 14);
}

export const TILE_KEYS = ALL_KINDS.map(random);
const [RED_KEYS, CHI_KEYS, PON_KEYS, KAN_KEYS] = [0, 1, 2, 3].map(() => ALL_KINDS.map(random));
const [KITA_KEY, MELDED_RED_KEY] = [random(), random()];

export const meldKey = ({ type, kind }: Meld): number =>
  (type === "chi" ? CHI_KEYS : type === "pon" ? PON_KEYS : KAN_KEYS)[kind];

export function keyOf({ hand, melds, kita }: Holding): number {
  const concealed = sumOf(
    hand.counts,
    (copies, kind) => copies * TILE_KEYS[kind] + redsOf(hand, kind) * RED_KEYS[kind],
  );
  const melded = sumOf(melds, (meld) => meldKey(meld) + meld.tiles.filter(isRed).length * MELDED_RED_KEY);
  return concealed + melded + kita * KITA_KEY;
}
