import { Refusal } from "../i18n/refusal";
import { ALL_KINDS, HIDDEN, type Kind, type Tile, isFive, isRed, kindOf, rankOf, suitOf, tileOf } from "./tile";

const SUIT_LETTERS = "mpsz";
const MJAI_HONORS = "ESWNPFC";

const ALL_TILES: readonly Tile[] = ALL_KINDS.flatMap((kind) =>
  isFive(kind) ? [tileOf(kind), tileOf(kind, true)] : [tileOf(kind)],
);

/** The mpsz name of a kind, such as `5p` or `7z`. */
export function kindName(kind: Kind): string {
  return `${rankOf(kind)}${SUIT_LETTERS[suitOf(kind)]}`;
}

/** The mpsz name of a tile; a red five is `0m`, `0p` or `0s`. */
export function tileName(tile: Tile): string {
  if (tile === HIDDEN) return "?";
  return isRed(tile) ? `0${SUIT_LETTERS[suitOf(kindOf(tile))]}` : kindName(kindOf(tile));
}

/** The MJAI name of a tile, such as `5pr` or `C`. */
export function mjaiName(tile: Tile): string {
  if (tile === HIDDEN) return "?";
  const name = kindName(kindOf(tile));
  if (name.endsWith("z")) return MJAI_HONORS[rankOf(kindOf(tile)) - 1];
  return isRed(tile) ? `${name}r` : name;
}

const TILES_BY_NAME = new Map(
  ALL_TILES.flatMap((tile) => [[tileName(tile), tile] as const, [mjaiName(tile), tile] as const]),
);

/** Reads one tile in either notation. */
export function tileNamed(name: string): Tile | undefined {
  return TILES_BY_NAME.get(name);
}

/** Writes tiles in the order given, as in `123m05p11z`. */
export function formatTiles(tiles: readonly Tile[]): string {
  return tiles
    .map(tileName)
    .join("")
    .replace(/([mpsz])(?=\d\1)/g, "");
}

/** Reads mpsz text. Spaces, commas, letter case and full-width characters make no difference. */
export function parseTiles(text: string): Tile[] {
  const compact = text.normalize("NFKC").toLowerCase().replace(/[\s,]/g, "");
  if (!/^(\d+[mpsz])*$/.test(compact)) throw new Refusal("hand.notMpsz", { text });
  return [...compact.matchAll(/(\d+)([mpsz])/g)].flatMap(([, digits, suit]) =>
    [...digits].map((digit) => {
      const tile = tileNamed(digit + suit);
      if (tile === undefined) throw new Refusal("hand.noSuchTile", { tile: digit + suit });
      return tile;
    }),
  );
}

/** The tile behind one of the ids from 0 to 135 that Tenhou and RiichiEnv use. The first copy of a five is the red one. */
export function tileOfId(id: number, redFives: boolean): Tile {
  const kind = id >> 2;
  return tileOf(kind, redFives && isFive(kind) && id % 4 === 0);
}
