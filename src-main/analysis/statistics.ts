import type { Review } from "../../src-shared/protocol/review";
import { type PlayedGame, STATISTICS_GAMES, type Statistics } from "../../src-shared/protocol/statistics";
import type { Library } from "../replays/library";
import type { Reader } from "../replays/search";
import { totalLosses } from "./losses";

type Counted = "rounds" | "wins" | "deal_ins" | "riichi" | "calls";
type Row = Omit<PlayedGame, "reviewed"> & Record<Counted | "seats", number> & { losses: string | null };

const COLUMNS =
  "id, me.seat, me.finished_at, me.rank, me.wins, me.deal_ins, me.riichi, me.calls, me.losses, rounds, seats";

function rowsOf({ database }: Library, name: string, { personId, isOwner }: Reader): Row[] {
  const [source, whose] = isOwner
    ? ["players AS me", "me.name = :name"]
    : ["players AS reader CROSS JOIN players AS me USING (game)", "reader.person = :personId AND +me.name = :name"];
  return database
    .prepare<object, Row>(
      `SELECT ${COLUMNS} FROM ${source} CROSS JOIN games ON (games.finished_at, id) = (me.finished_at, me.game)
       WHERE ${whose} AND complete AND deleted_at IS NULL
       ORDER BY me.finished_at DESC LIMIT ${STATISTICS_GAMES}`,
    )
    .all({ name, personId });
}

function statisticsOf(rows: readonly Row[], players: number): Statistics {
  const total = (column: Counted | "rank"): number => rows.reduce((sum, row) => sum + row[column], 0);
  const rounds = total("rounds");
  return {
    players,
    games: rows.map(({ id, seat, finished_at, rank, losses }) => ({
      id,
      seat,
      finished_at,
      rank,
      reviewed: losses !== null,
    })),
    rounds,
    avg_placement: total("rank") / rows.length,
    placements: Array.from({ length: players }, (_, place) => rows.filter(({ rank }) => rank === place + 1).length),
    win_rate: total("wins") / rounds,
    deal_in_rate: total("deal_ins") / rounds,
    riichi_rate: total("riichi") / rounds,
    call_rate: total("calls") / rounds,
    losses: totalLosses(rows.flatMap(({ losses }) => (losses === null ? [] : JSON.parse(losses)))),
  };
}

/** Tables of each size apart, since a third place is not the same among three as among four. The largest is first. */
export function playerStatistics(library: Library, name: string, reader: Reader): Statistics[] {
  const rows = rowsOf(library, name, reader).reverse();
  const sizes = [...new Set(rows.map(({ seats }) => seats))].sort((a, b) => b - a);
  return sizes.map((size) =>
    statisticsOf(
      rows.filter(({ seats }) => seats === size),
      size,
    ),
  );
}

export function keepLosses({ database }: Library, id: string, { seat, losses }: Review): void {
  database.prepare("UPDATE players SET losses = ? WHERE game = ? AND seat = ?").run(JSON.stringify(losses), id, seat);
}
