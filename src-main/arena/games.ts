/** A run's single games, for looking through and replaying. */
import type { ArenaGameSummary } from "../../src-shared/protocol/arena";
import type { Replay } from "../../src-shared/protocol/replays";
import { fold } from "../../src-shared/table/apply";
import { replayMoves } from "./moves";
import type { Results } from "./results";
import { seating } from "./schedule";

/** Those of the `count` games from number `from` that have been played. */
export function gameSummaries({ records }: Results, from: number, count: number): ArenaGameSummary[] {
  return Array.from({ length: count }, (_, nth) => records.get(from + nth)).flatMap((record) => {
    if (!record) return [];
    const { game, tallies } = record;
    return { game, places: tallies.map(({ place }) => place), scores: tallies.map(({ score }) => score) };
  });
}

export function replayOf({ plan, records }: Results, game: number): Omit<Replay, "id" | "finished_at"> | undefined {
  const record = records.get(game);
  const events = record && replayMoves(plan, record);
  const final = events && fold(events).final;
  if (!final) return undefined;
  const players = seating(plan, game).map((name, seat) => ({
    name,
    is_ai: true,
    score: final.scores[seat],
    rank: final.ranks[seat],
    result: final.results[seat],
  }));
  const { preset, rules } = plan;
  const summary = { preset, length: rules.length, rounds: record.rounds, players, you: null };
  return { ...summary, complete: true, title: "", starred: false, rules, events, ledger: [], walls: null };
}
