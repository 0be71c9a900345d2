import type { Rules } from "../../src-shared/rules/schema";
import type { Action } from "../../src-shared/table/actions";
import type { TableState } from "../../src-shared/table/state";
import { tileSet } from "../../src-shared/rules/wall";
import { NORTH, kindOf } from "../../src-shared/tiles/tile";

/** All that a seat knows when it must decide. It is plain data, folded from that seat's masked events. */
export interface PublicGameView {
  player: number;
  rules: Rules;
  table: TableState;
  legal_actions: readonly Action[];
}

/** By kind, the copies that the seat cannot see: in the wall or in other hands. */
export function unseenCounts({ player, rules, table }: PublicGameView): number[] {
  const unseen = tileSet(rules).copies.map((copies, kind) => copies - table.players[player].hand.counts[kind]);
  for (const indicator of table.indicators) unseen[kindOf(indicator)]--;
  for (const { river, melds, kita } of table.players) {
    for (const { tile, called } of river) if (!called) unseen[kindOf(tile)]--;
    for (const { tiles } of melds) for (const tile of tiles) unseen[kindOf(tile)]--;
    unseen[NORTH] -= kita;
  }
  return unseen;
}
