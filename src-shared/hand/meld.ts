import { type Kind, type Tile, kindOf } from "../tiles/tile";

export type MeldType = "chi" | "pon" | "daiminkan" | "kakan" | "ankan";

export interface Meld {
  type: MeldType;
  /** The kind of a triplet or kan, or the lowest kind of a run. */
  kind: Kind;
  /** The called tile, then the tiles from the hand, then the tile added by a kakan. */
  tiles: Tile[];
  /** The seat that discarded the called tile; for an ankan, the owner's. */
  from: number;
}

export function meldOf(type: MeldType, tiles: Tile[], from: number): Meld {
  return { type, kind: kindOf(Math.min(tiles[0], tiles[1], tiles[2])), tiles, from };
}

export const isKan = (meld: Meld): boolean => meld.tiles.length === 4;

export function isClosed(melds: readonly Meld[]): boolean {
  for (const meld of melds) if (meld.type !== "ankan") return false;
  return true;
}
