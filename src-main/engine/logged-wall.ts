import { Refusal } from "../../src-shared/i18n/refusal";
import type { Rules } from "../../src-shared/rules/schema";
import { HAND_SIZE, MAX_KANS, tileSet } from "../../src-shared/rules/wall";
import { drawsOf } from "../../src-shared/table/draws";
import { kindName, tileName } from "../../src-shared/tiles/notation";
import { HIDDEN, KIND_COUNT, type Tile, kindOf } from "../../src-shared/tiles/tile";
import type { LoggedRound } from "./game-log";
import type { Wall } from "./tile-source";

/** As much of a wall as is known. Each row starts at its first tile. */
export interface KnownTiles {
  hands: readonly Tile[][];
  draws: readonly Tile[];
  replacements: readonly Tile[];
  indicators: readonly Tile[];
  ura: readonly Tile[];
}

export function knownTiles({ hands, indicators, ura, moves }: LoggedRound): KnownTiles {
  hands.forEach(({ length }, seat) => {
    if (length !== HAND_SIZE) throw new Refusal("log.handSize", { seat, given: length });
  });
  return { hands, ...drawsOf(moves), indicators, ura };
}

/** No rule set has more than four of a kind. */
export function checkCopies(tiles: readonly Tile[]): void {
  const copies = new Uint8Array(KIND_COUNT);
  for (const tile of tiles) {
    if (tile !== HIDDEN && ++copies[kindOf(tile)] > 4)
      throw new Refusal("log.tooManyCopies", { tile: kindName(kindOf(tile)) });
  }
}

/** Fills the gaps with the tiles that are left over, taken in the order of `pool`, which holds the whole wall. */
export function completedWall(known: KnownTiles, rules: Rules, pool: readonly Tile[] = tileSet(rules).tiles): Wall {
  const used = new Int16Array(2 * KIND_COUNT);
  for (const tiles of [...known.hands, known.draws, known.replacements, known.indicators, known.ura]) {
    for (const tile of tiles) {
      if (tile === HIDDEN) throw new Refusal("log.hiddenTiles");
      used[tile]++;
    }
  }
  const rest = pool.filter((tile) => used[tile]-- <= 0);
  const surplus = used.findIndex((copies) => copies > 0);
  if (surplus >= 0) throw new Refusal("log.tooManyCopies", { tile: tileName(surplus) });
  // Rows are filled as they are read, since the last live draws and the later replacement tiles are the same tiles.
  const row = (start: readonly Tile[]): ((nth: number) => Tile) => {
    const tiles = start.slice();
    return (nth) => {
      if (nth >= tiles.length) tiles.push(...rest.splice(0, nth + 1 - tiles.length));
      return tiles[nth];
    };
  };
  const filled = (start: readonly Tile[], size: number): Tile[] => [...start, ...rest.splice(0, size - start.length)];
  const hands = known.hands.map((hand) => filled(hand, HAND_SIZE));
  const [indicator, ura] = [known.indicators, known.ura].map((start) => row(filled(start, 1 + MAX_KANS)));
  return { hands, draw: row(known.draws), replacement: row(known.replacements), indicator, ura };
}
