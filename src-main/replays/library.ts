import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import type { Database } from "better-sqlite3";
import type { GameRecord, ReplaySummary } from "../../src-shared/protocol/replays";
import { openDatabase } from "./database";
import { LIBRARY_SCHEMA } from "./schemas";

type SummaryRow = Omit<ReplaySummary, "players"> & { players: string };

const SUMMARIES = `
  SELECT id, finished_at, preset, length, rounds,
    (SELECT json_group_array(json_object(
       'name', name, 'is_ai', json(iif(is_ai, 'true', 'false')), 'score', score, 'rank', rank, 'result', result
     ) ORDER BY seat) FROM players WHERE game = id) AS players,
    (SELECT seat FROM players WHERE game = id AND person = :viewer) AS you
  FROM games`;

/** Finished games. A `viewer` is the id of the person whose seat `you` names. Lists run from the newest. */
export class Library {
  private readonly database: Database;

  constructor(dataDir: string) {
    this.database = openDatabase(dataDir, LIBRARY_SCHEMA);
  }

  /** `people` has, by seat, the id of whoever may open the game as their own. */
  async add(id: string, record: GameRecord, people: readonly (string | null)[]): Promise<void> {
    const packed = await promisify(gzip)(JSON.stringify(record));
    this.database.transaction(() => this.insert(id, record, people, packed))();
  }

  all(viewer: string | null): ReplaySummary[] {
    return this.summaries("true", { viewer });
  }

  playedBy(viewer: string): ReplaySummary[] {
    return this.summaries("id IN (SELECT game FROM players WHERE person = :viewer)", { viewer });
  }

  summary(id: string, viewer: string | null): ReplaySummary | undefined {
    return this.summaries("id = :id", { id, viewer }).at(0);
  }

  async record(id: string): Promise<GameRecord> {
    const packed = this.database.prepare("SELECT gzip FROM records WHERE game = ?").pluck().get(id) as Buffer;
    return JSON.parse((await promisify(gunzip)(packed)).toString());
  }

  close(): void {
    this.database.close();
  }

  private summaries(condition: string, values: object): ReplaySummary[] {
    return this.database
      .prepare<object, SummaryRow>(`${SUMMARIES} WHERE ${condition} ORDER BY finished_at DESC`)
      .all(values)
      .map((row) => ({ ...row, players: JSON.parse(row.players) }));
  }

  private insert(id: string, record: GameRecord, people: readonly (string | null)[], packed: Buffer): void {
    const { database } = this;
    const { finished_at, preset, rules, players, events } = record;
    const end = events.at(-1);
    if (end?.type !== "end_game") throw new Error(`Game ${id} has not ended`);
    const rounds = events.filter(({ type }) => type === "start_kyoku").length;
    database
      .prepare("INSERT INTO games (id, finished_at, preset, length, rounds) VALUES (?, ?, ?, ?, ?)")
      .run(id, finished_at, preset, rules.length, rounds);
    database.prepare("INSERT INTO records (game, gzip) VALUES (?, ?)").run(id, packed);
    const addPlayer = database.prepare(
      "INSERT INTO players (game, seat, person, name, is_ai, score, rank, result) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
    );
    players.forEach(({ name, is_ai }, seat) => {
      addPlayer.run(id, seat, people[seat], name, Number(is_ai), end.scores[seat], end.ranks[seat], end.results[seat]);
    });
  }
}
