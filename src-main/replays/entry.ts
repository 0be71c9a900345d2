/** A game made ready for the library. This is the slow part of storing one, so an import does it in a worker. */
import { gunzipSync, gzipSync } from "node:zlib";
import type { GameRecord, ReplayPlayer, ReplaySummary, Shelving } from "../../src-shared/protocol/replays";
import { fold } from "../../src-shared/table/apply";
import type { GameEvent } from "../../src-shared/table/events";
import { type RoundCounts, roundCounts, roundsIn } from "../../src-shared/table/round-counts";
import { standings } from "../engine/standings";
import { fingerprint } from "./formats/fingerprint";

export interface Entry
  extends Shelving,
    Pick<ReplaySummary, "finished_at" | "preset" | "length" | "rounds" | "complete"> {
  fingerprint: string;
  players: (ReplayPlayer & RoundCounts)[];
  notes: string[];
  hasLlm: boolean;
  gzip: Uint8Array;
}

const ID_LENGTH = 16;

const isFirstDeal = (event: GameEvent): boolean =>
  event.type === "start_kyoku" && event.wind + event.dealer + event.honba === 0;

/** A game that was never in a library takes its id from its moves, and so has the same id in every library. */
export function entryOf({ shelving, ...record }: GameRecord): Entry {
  const { finished_at, preset, rules, events, imported } = record;
  const table = fold(events.slice(events.findLastIndex(({ type }) => type === "start_kyoku")));
  const { scores, ranks, results } = table.final ?? standings({ ...table, sticks: 0 }, rules);
  const print = fingerprint(record);
  const players = record.players.map((player, seat) => ({
    ...player,
    score: scores[seat],
    rank: ranks[seat],
    result: results[seat],
    ...roundCounts(events, seat),
  }));
  return {
    ...(shelving ?? { id: print.slice(0, ID_LENGTH), title: "", starred: false, people: players.map(() => null) }),
    fingerprint: print,
    finished_at: new Date(finished_at).toISOString(),
    preset,
    length: rules.length,
    rounds: roundsIn(events),
    complete: table.final !== null && isFirstDeal(events[0]) && !record.taken_over,
    players,
    notes: imported?.notes ?? [],
    hasLlm: Boolean(record.llm?.length),
    gzip: gzipSync(JSON.stringify(record)),
  };
}

export const unpack = (gzip: Uint8Array): GameRecord => JSON.parse(gunzipSync(gzip).toString());
