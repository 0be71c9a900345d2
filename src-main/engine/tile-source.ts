import type { Rules } from "../../src-shared/rules/schema";
import { HAND_SIZE, tileSet } from "../../src-shared/rules/wall";
import type { Tile } from "../../src-shared/tiles/tile";

/** One round's tiles. Each function takes how many of its kind were asked for before. */
export interface Wall {
  /** By seat. */
  hands: Tile[][];
  draw(nth: number): Tile;
  replacement(nth: number): Tile;
  indicator(nth: number): Tile;
  ura(nth: number): Tile;
}

/** Gives the wall of a game's nth round, counting repeats. */
export type TileSource = (round: number, dealer: number) => Wall;

/**
 * Lays out a row of tiles. From the front: three blocks of four to each seat from the dealer on, one more each, then
 * the live wall. From the back: the replacement tiles, then each indicator followed by its ura.
 */
export function wallOf(tiles: readonly Tile[], rules: Rules, dealer: number): Wall {
  const { players } = rules;
  const hands: Tile[][] = [];
  for (let seat = 0; seat < players; seat++) {
    const order = (seat + players - dealer) % players;
    const hand: Tile[] = [];
    for (let nth = 0; nth < 12; nth++) hand.push(tiles[((nth >> 2) * players + order) * 4 + (nth % 4)]);
    hand.push(tiles[12 * players + order]);
    hands.push(hand);
  }
  const firstIndicator = tiles.length - 1 - tileSet(rules).replacements;
  return {
    hands,
    draw: (nth) => tiles[HAND_SIZE * players + nth],
    replacement: (nth) => tiles[tiles.length - 1 - nth],
    indicator: (nth) => tiles[firstIndicator - nth * 2],
    ura: (nth) => tiles[firstIndicator - nth * 2 - 1],
  };
}
