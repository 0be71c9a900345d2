import type { Total } from "../../src-shared/protocol/server";
import type { TableState } from "../../src-shared/table/state";
import { type Player, isPerson } from "./player";

/** A computer player that is removed and added again has a new id, and is still the same one to the table. */
const keyOf = (player: Player): string => (isPerson(player) || player.standsIn ? player.id : `ai:${player.name}`);

/** Results have one decimal place, which a sum of floats would lose. */
const sum = (a: number, b: number): number => Math.round((a + b) * 10) / 10;

/** The evening's totals with one more game in them, the leader first. */
export function withGame(
  totals: readonly Total[],
  players: readonly Player[],
  { ranks, results }: NonNullable<TableState["final"]>,
): Total[] {
  const byKey = new Map(totals.map((total) => [total.id, total]));
  for (const [seat, player] of players.entries()) {
    const id = keyOf(player);
    const { games = 0, firsts = 0, result = 0 } = byKey.get(id) ?? {};
    byKey.set(id, {
      id,
      name: player.name ?? "",
      games: games + 1,
      firsts: firsts + Number(ranks[seat] === 1),
      result: sum(result, results[seat]),
    });
  }
  return [...byKey.values()].sort((a, b) => b.result - a.result);
}
