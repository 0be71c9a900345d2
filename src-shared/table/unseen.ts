import type { Rules } from "../rules/schema";
import { tileSet } from "../rules/wall";
import { NORTH, kindOf } from "../tiles/tile";
import type { TableState } from "./state";

/** By kind, the copies that the seat cannot see: in the wall or in other hands. */
export function unseenCounts(table: TableState, rules: Rules, seat: number): number[] {
  const unseen = tileSet(rules).copies.map((copies, kind) => copies - table.players[seat].hand.counts[kind]);
  for (const indicator of table.indicators) unseen[kindOf(indicator)]--;
  for (const { river, melds, kita } of table.players) {
    for (const { tile, called } of river) if (!called) unseen[kindOf(tile)]--;
    for (const { tiles } of melds) for (const tile of tiles) unseen[kindOf(tile)]--;
    unseen[NORTH] -= kita;
  }
  return unseen;
}
