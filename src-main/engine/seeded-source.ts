import { createHash, randomBytes } from "node:crypto";
import type { Rules } from "../../src-shared/rules/schema";
import { tileSet } from "../../src-shared/rules/wall";
import type { Tile } from "../../src-shared/tiles/tile";
import { type TileSource, wallOf } from "./tile-source";

export const newSeed = (): string => randomBytes(32).toString("hex");

/**
 * A Fisher-Yates shuffle fed by SHAKE256 of the seed and the round, so that one wall says nothing about another.
 * Saved games are resumed from their seeds: this must never change.
 */
export function shuffledTiles(seed: string, round: number, rules: Rules): Tile[] {
  const tiles = tileSet(rules).tiles.slice();
  const stream = createHash("shake256", { outputLength: tiles.length * 4 })
    .update(`${seed}:${round}`)
    .digest();
  for (let last = tiles.length - 1; last > 0; last--) {
    // With 32 bits for at most 136 choices, the scaling favours none by more than one part in 30 million.
    const pick = Math.floor((stream.readUInt32LE(last * 4) * (last + 1)) / 2 ** 32);
    const tile = tiles[pick];
    tiles[pick] = tiles[last];
    tiles[last] = tile;
  }
  return tiles;
}

export function seededSource(seed: string, rules: Rules): TileSource {
  return (round, dealer) => wallOf(shuffledTiles(seed, round, rules), rules, dealer);
}
