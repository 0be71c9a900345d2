/** Tiles and melds as the majiang packages write them: `m0` is a red five of man, and `p45-6` a chi on the five. */
import type { MeldAction } from "../../src-shared/table/actions";
import { tileName, tileNamed } from "../../src-shared/tiles/notation";
import { type Tile, isRed, kindOf } from "../../src-shared/tiles/tile";

/** By how many turns after the caller the discarder sits. */
const DIRECTIONS = ["", "+", "=", "-"];

const digit = (tile: Tile): string => tileName(tile)[0];
const suit = (tile: Tile): string => tileName(tile)[1];

export const majiangTile = (tile: Tile): string => suit(tile) + digit(tile);

/** Marks after the tile, such as those for tsumogiri and riichi, are ignored. */
export function tileFromMajiang(text: string): Tile {
  const tile = tileNamed(text[1] + text[0]);
  if (tile === undefined) throw new Error(`${text} is not a majiang tile`);
  return tile;
}

/** A chi, pon, daiminkan or ankan. A kakan is written as its pon, followed by the added tile's digit. */
export function majiangMeld({ type, pai, consumed }: MeldAction, turnsToDiscarder: number): string {
  const called = digit(pai) + DIRECTIONS[turnsToDiscarder];
  const held = consumed.toSorted((a, b) => kindOf(a) - kindOf(b) || Number(isRed(a)) - Number(isRed(b))).map(digit);
  if (type === "ankan") return suit(pai) + held.join("");
  const place = type === "chi" ? consumed.filter((tile) => tile < pai).length : held.length;
  return suit(pai) + held.toSpliced(place, 0, called).join("");
}
