/** Recorded games: each imports, agrees with its copy in another format, and comes back from each export. */
import { basename, join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { filesAt } from "../../src-main/replays/formats/files";
import { fingerprint } from "../../src-main/replays/formats/fingerprint";
import { bytesAt } from "../../src-main/replays/formats/read";
import { readRecords } from "../../src-main/replays/formats/record";
import { writeRecord } from "../../src-main/replays/formats/write";
import { Refusal } from "../../src-shared/i18n/refusal";
import { EXPORT_FORMATS } from "../../src-shared/protocol/log-formats";
import type { GameRecord } from "../../src-shared/protocol/replays";
import { linesOf } from "./data";
import { Mismatch, type Tally, expectSame } from "./tally";

/** A row of `index.tsv`. Files with the same `game` are one game in two formats. */
interface Listed {
  game: string;
  players: number;
  rounds: number;
  /** Whether the game has one of the rare events. */
  rare: boolean;
}

/** Every game with a rare event is exported, and one in so many of the rest. */
const EXPORT_ONE_IN = 10;
const COMMON_EVENTS = /^(bust|disconnect|tonpuusen|yao9)?$/;

function indexOf(folder: string): Map<string, Listed> {
  const rows = linesOf(join(folder, "index.tsv")).map((line) => line.split("\t"));
  return new Map(
    rows.slice(1).map(([file, game, players, , rounds, , events]) => {
      const rare = !events.split(/[ ,]/).every((event) => COMMON_EVENTS.test(event));
      return [join(folder, file), { game, players: Number(players), rounds: Number(rounds), rare }];
    }),
  );
}

function count(tally: Tally, name: string, check: () => void): void {
  tally.checked++;
  try {
    check();
  } catch (error) {
    if (!(error instanceof Mismatch || error instanceof Refusal)) throw error;
    tally.failures.push(`${name}: ${error.message}`);
  }
}

function checkImport([record, ...others]: GameRecord[], { players, rounds }: Listed): void {
  const notes = record.imported?.notes ?? [];
  if (!record.imported?.verified) throw new Mismatch(notes.join("; "));
  const unfinished = notes.filter((note) => note.includes("stops in the middle")).length;
  const dealt = record.events.filter(({ type }) => type === "start_kyoku").length;
  expectSame(
    "games, players and rounds",
    [1 + others.length, record.players.length, dealt + unfinished],
    [1, players, rounds],
  );
}

function expectSameEvents(ours: GameRecord["events"], theirs: GameRecord["events"]): void {
  const first = ours.findIndex((event, index) => !isDeepStrictEqual(event, theirs[index]));
  if (first >= 0) expectSame(`event ${first}`, ours[first], theirs[first]);
  expectSame("the number of events", ours.length, theirs.length);
}

/** MJAI has no place for placement results, so they are worked out again, unrounded and with the usual uma. */
const withoutResults = ({ events }: GameRecord): GameRecord["events"] =>
  events.map((event) => (event.type === "end_game" ? { ...event, results: [] } : event));

function checkPair(one: GameRecord, other: GameRecord): void {
  const [ours, theirs] = [one, other].map(withoutResults);
  const shared = Math.min(ours.length, theirs.length);
  expectSameEvents(ours.slice(0, shared), theirs.slice(0, shared));
  if (ours.length === theirs.length) expectSame("the fingerprint", fingerprint(one), fingerprint(other));
}

function checkExport(record: GameRecord, format: (typeof EXPORT_FORMATS)[number]): void {
  const [again] = readRecords(Buffer.from(writeRecord(record, format)));
  if (format === "mjai") expectSameEvents(withoutResults(again), withoutResults(record));
  else expectSameEvents(again.events, record.events);
  expectSame("players and rules", [again.players, again.rules], [record.players, record.rules]);
  if (!again.imported?.verified) throw new Mismatch(String(again.imported?.notes));
  if (format === "tenbou" && !isDeepStrictEqual(again, record)) throw new Mismatch("the record has changed");
}

export function run(dataDir: string): Tally[] {
  const folder = join(dataDir, "logs");
  const index = indexOf(folder);
  const tallies = new Map<string, Tally>();
  const tally = (source: string, unit: string): Tally => {
    const found = tallies.get(source) ?? { source, checked: 0, unit, failures: [], notes: [] };
    tallies.set(source, found);
    return found;
  };
  const games = [...index.values()].map(({ game }) => game);
  const firstCopies = new Map<string, GameRecord>();
  for (const [nth, path] of filesAt(["mjlog", "tenhou6", "mjai"].map((name) => join(folder, name))).entries()) {
    const [name, listed] = [relative(folder, path), index.get(path)];
    if (!listed) throw new Error(`${name} is not in index.tsv`);
    const imports = tally(`logs/${name.split(/[\\/]/)[0]}, ${listed.players} players`, "files");
    count(imports, name, () => {
      const records = readRecords(bytesAt(path), basename(path));
      const [record] = records;
      checkImport(records, listed);
      imports.notes.push(...(record.imported?.notes ?? []).map((note) => `${name}: ${note}`));
      const copy = firstCopies.get(listed.game);
      if (copy) count(tally("logs in two formats", "games"), name, () => checkPair(record, copy));
      else if (games.indexOf(listed.game) !== games.lastIndexOf(listed.game)) firstCopies.set(listed.game, record);
      const exported = listed.rare || record.imported?.notes.length || nth % EXPORT_ONE_IN === 0;
      for (const format of exported ? EXPORT_FORMATS : [])
        count(tally(`logs through ${format} and back`, "games"), name, () => checkExport(record, format));
    });
  }
  return [...tallies.values()].sort((a, b) => a.source.localeCompare(b.source));
}
