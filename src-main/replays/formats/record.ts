/** From the bytes of any file to the records that the library stores and the viewer draws. */
import { Refusal } from "../../../src-shared/i18n/refusal";
import { roundName } from "../../../src-shared/i18n/round-name";
import { translate } from "../../../src-shared/i18n/translate";
import type { Imported } from "../../../src-shared/protocol/log-formats";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import type { GameEvent } from "../../../src-shared/table/events";
import { type Playback, onlyVisibleSeat } from "../../engine/verify";
import { playbackOf } from "./likely-rules";
import { readGames } from "./read";
import { type Reading, dateInId, tidyName } from "./reading";

/** A log under other rules differs in round after round, and the first few say enough. */
const MAX_DIFFERENCES = 5;

/** A round that the log stops in is left out, unless no round has a result: that is a position to look at. */
function eventsOf(playback: Playback): GameEvent[] {
  const { rounds } = playback.log;
  const stopsInRound = rounds.at(-1)?.results.length === 0 && rounds.some(({ results }) => results.length > 0);
  const byRound = playback.rounds.slice(0, stopsInRound ? -1 : undefined).map((round, index) => {
    if (!(round instanceof Refusal)) return round;
    throw new Refusal("log.inRound", { round: roundName(rounds[index].start), reason: round.message });
  });
  return ([] as GameEvent[]).concat(...byRound, playback.end ?? []);
}

function recordOf(reading: Reading, fileName: string): GameRecord {
  const { format, playedAt, record } = reading;
  const playback = playbackOf(reading);
  const { log } = playback;
  const events = eventsOf(playback);
  const { failures, notes } = playback.verdict;
  const differences = failures.slice(0, MAX_DIFFERENCES).map((reason) => translate("log.asRecorded", { reason }));
  const imported: Imported = {
    format,
    playable: playback.playable,
    verified: playback.playable && failures.length === 0,
    seat: onlyVisibleSeat(log),
    notes: [...notes, ...differences],
  };
  if (!record) {
    const players = log.names.map((name) => ({ name: tidyName(name), is_ai: false }));
    const finished_at = playedAt ?? dateInId(fileName) ?? new Date().toISOString();
    return { preset: log.preset, rules: log.rules, players, finished_at, seed: null, events, ledger: [], imported };
  }
  const earlier = record.imported;
  if (!earlier) return imported.notes.length === 0 ? { ...record, events } : { ...record, events, imported };
  // The notes from the game's first import stand. Only damage to this file is news.
  const news = [...log.notes, ...(earlier.verified ? differences : [])];
  return { ...record, events, imported: { ...imported, format: earlier.format, notes: [...earlier.notes, ...news] } };
}

/**
 * Each game of a file, or a `Refusal` with the place and the cause. The file's name only serves to date a game; one
 * with no date anywhere is dated now.
 */
export function readRecords(bytes: Uint8Array, fileName = ""): GameRecord[] {
  return readGames(bytes).map((reading) => recordOf(reading, fileName));
}
