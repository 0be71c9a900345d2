/** One row of tiles as a wall for each engine, laid out majiang's way: it deals whole hands from the end of the row. */
import Majiang from "@kobalab/majiang-core";
import type { Wall } from "../../src-main/engine/tile-source";
import type { Tile } from "../../src-shared/tiles/tile";
import { majiangTile } from "./majiang-notation";

const SEATS = [0, 1, 2, 3];
const [FIRST_INDICATOR, FIRST_URA] = [4, 9];

export function theirWall(tiles: readonly Tile[], rule: Majiang.Rule): Majiang.Shan {
  const wall = new Majiang.Shan(rule);
  wall._pai = tiles.map(majiangTile);
  wall._baopai = [wall._pai[FIRST_INDICATOR]];
  wall._fubaopai = [wall._pai[FIRST_URA]];
  return wall;
}

export function ourWall(tiles: readonly Tile[], dealer: number): Wall {
  const live = tiles.toReversed();
  const firstOf = (seat: number): number => ((seat + SEATS.length - dealer) % SEATS.length) * 13;
  return {
    hands: SEATS.map((seat) => live.slice(firstOf(seat), firstOf(seat) + 13)),
    draw: (nth) => live[SEATS.length * 13 + nth],
    replacement: (nth) => tiles[nth],
    indicator: (nth) => tiles[FIRST_INDICATOR + nth],
    ura: (nth) => tiles[FIRST_URA + nth],
  };
}
