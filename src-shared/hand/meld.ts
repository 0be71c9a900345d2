import { type Kind, type Tile, isHonor, kindOf, sortTiles, suitOf } from "../tiles/tile";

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

export function makesMeld(type: MeldType, tiles: readonly Tile[]): boolean {
  const kinds = sortTiles(tiles).map(kindOf);
  const [low, high] = [kinds[0], kinds[kinds.length - 1]];
  if (kinds.length !== (type === "chi" || type === "pon" ? 3 : 4)) return false;
  if (type !== "chi") return low === high;
  return !isHonor(low) && suitOf(low) === suitOf(high) && kinds[1] === low + 1 && high === low + 2;
}

export const isKan = (meld: Meld): boolean => meld.tiles.length === 4;

export function isClosed(melds: readonly Meld[]): boolean {
  for (const meld of melds) if (meld.type !== "ankan") return false;
  return true;
}
