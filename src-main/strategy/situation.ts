import { type Hand, tilesOf } from "../../src-shared/hand/hand";
import type { Meld } from "../../src-shared/hand/meld";
import { tileSet } from "../../src-shared/rules/wall";
import { type PlayerState, type TableState, seatWind } from "../../src-shared/table/state";
import { unseenCounts } from "../../src-shared/table/unseen";
import { doraKinds } from "../../src-shared/table/win";
import {
  ALL_KINDS,
  type Kind,
  NORTH,
  type Tile,
  isDragon,
  isHonor,
  isRed,
  kindOf,
  rankOf,
  suitOf,
  windKind,
} from "../../src-shared/tiles/tile";
import { sumOf } from "./model";
import type { PublicGameView } from "./view";

/** The tiles that a seat has, or would have after some option. */
export interface Holding {
  hand: Hand;
  melds: readonly Meld[];
  kita: number;
}

/** A view, with the counts that every part of the strategy needs. */
export interface Situation extends PublicGameView {
  me: PlayerState;
  opponents: number[];
  unseen: number[];
  unseenTotal: number;
  /** By suit. */
  unseenReds: number[];
  /** By kind, the han that one such tile adds. */
  dora: number[];
  /** The draws that a seat has left after it discards now. */
  turns: number;
  /** From 0 at the deal to 1 at the last tile. */
  lateness: number;
}

/** A four-player round has this many turns. Estimates go no further, even where the wall does. */
export const MAX_TURNS = 18;

export function situationOf(view: PublicGameView): Situation {
  const { player, rules, table, legal_actions } = view;
  const me = table.players[player];
  const unseen = unseenCounts(view.table, view.rules, view.player);
  const unseenReds = rules.red_fives.slice();
  const see = (tile: Tile): void => {
    if (isRed(tile)) unseenReds[suitOf(kindOf(tile))]--;
  };
  for (const tile of [...tilesOf(me.hand), ...table.indicators]) see(tile);
  for (const { river, melds } of table.players) {
    for (const { tile, called } of river) if (!called) see(tile);
    for (const { tiles } of melds) tiles.forEach(see);
  }
  const dora = ALL_KINDS.map(() => 0);
  for (const kind of doraKinds(table.indicators, rules)) dora[kind]++;
  return {
    player,
    rules,
    table,
    legal_actions,
    me,
    opponents: table.players.map((_, seat) => seat).filter((seat) => seat !== player),
    unseen,
    unseenTotal: sumOf(unseen, (copies) => copies),
    unseenReds,
    dora,
    turns: Math.min(MAX_TURNS, Math.floor(table.live / rules.players)),
    lateness: 1 - table.live / tileSet(rules).live,
  };
}

/** The han that a triplet of this kind gives the seat. */
export function yakuhaiHan(table: TableState, seat: number, kind: Kind): number {
  return (
    Number(isDragon(kind)) + Number(kind === windKind(table.wind)) + Number(kind === windKind(seatWind(table, seat)))
  );
}

/** Dora of every sort, among the tiles that the seat can see of a holding. */
export function doraHeld({ dora }: Situation, { hand, melds, kita }: Holding): number {
  let count = kita * (1 + dora[NORTH]) + hand.reds[0] + hand.reds[1] + hand.reds[2];
  for (const kind of ALL_KINDS) count += dora[kind] * hand.counts[kind];
  for (const { tiles } of melds) for (const tile of tiles) count += dora[kindOf(tile)] + Number(isRed(tile));
  return count;
}

/** 0 for an honour, 1 for a terminal, and so on up to 5 for a five. */
export const depthOf = (kind: Kind): number => (isHonor(kind) ? 0 : 5 - Math.abs(rankOf(kind) - 5));

/** The kind this many ranks away in the same suit, or -1. */
export function neighbor(kind: Kind, step: number): Kind {
  const rank = rankOf(kind) + step;
  return isHonor(kind) || rank < 1 || rank > 9 ? -1 : kind + step;
}

/** How many of the two kinds at this distance are marked in a list by kind. */
export function around(marks: readonly number[], kind: Kind, step: number): number {
  const below = neighbor(kind, -step);
  const above = neighbor(kind, step);
  return Number(below >= 0 && marks[below] > 0) + Number(above >= 0 && marks[above] > 0);
}

export function countByKind(tiles: readonly { tile: Tile }[]): number[] {
  const counts = ALL_KINDS.map(() => 0);
  for (const { tile } of tiles) counts[kindOf(tile)]++;
  return counts;
}
