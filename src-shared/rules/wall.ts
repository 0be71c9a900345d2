import { kindName } from "../tiles/notation";
import { ALL_KINDS, EAST, type Kind, NORTH, type Tile, WHITE, isFive, suitOf, tileOf } from "../tiles/tile";
import type { Rules } from "./schema";

/** What follows from a rule set's choice of tiles. */
export interface TileSet {
  /** The whole wall, in order. */
  tiles: readonly Tile[];
  /** Copies by kind. */
  copies: readonly number[];
  /** By the indicator's kind, the kind that is dora. */
  doraOf: readonly Kind[];
  /** Draws in the live wall after the deal. */
  live: number;
  /** One for each kan, and for each North that can be set aside. */
  replacements: number;
}

export const HAND_SIZE = 13;
export const MAX_KANS = 4;

function successor(kind: Kind): Kind {
  if (kind === NORTH) return EAST;
  if (kind === WHITE + 2) return WHITE;
  return kind < EAST && kind % 9 === 8 ? kind - 8 : kind + 1;
}

function build(rules: Rules): TileSet {
  const copies = ALL_KINDS.map((kind) => rules.wall[kindName(kind)] ?? 4);
  const tiles = ALL_KINDS.flatMap((kind) => {
    const plain = copies[kind] - (isFive(kind) ? rules.red_fives[suitOf(kind)] : 0);
    return Array.from({ length: copies[kind] }, (_, copy) => tileOf(kind, copy >= plain));
  });
  // An indicator skips the kinds that the wall lacks, as 1m points at 9m with three players.
  const doraOf = ALL_KINDS.map((indicator) => {
    let dora = successor(indicator);
    while (copies[dora] === 0 && dora !== indicator) dora = successor(dora);
    return dora;
  });
  const live = tiles.length - HAND_SIZE * rules.players - rules.dead_wall;
  return { tiles, copies, doraOf, live, replacements: MAX_KANS + (rules.nukidora ? copies[NORTH] : 0) };
}

const tileSets = new WeakMap<Rules, TileSet>();

export function tileSet(rules: Rules): TileSet {
  let set = tileSets.get(rules);
  if (!set) {
    set = build(rules);
    tileSets.set(rules, set);
  }
  return set;
}
