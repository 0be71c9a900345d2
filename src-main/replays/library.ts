import type { Database } from "better-sqlite3";
import type { ReplayChange, ReplayQuery } from "../../src-shared/protocol/replay-query";
import type { GameRecord, ImportedGame, ReplaySummary, Shelving } from "../../src-shared/protocol/replays";
import { openDatabase } from "./database";
import { type Entry, entryOf, unpack } from "./entry";
import { LIBRARY_SCHEMA } from "./schemas";
import { type Reader, SUMMARY_COLUMNS, listingOf, searchable } from "./search";

type SummaryRow = Omit<ReplaySummary, "players" | "complete" | "starred"> & {
  players: string;
  complete: number;
  starred: number;
};

/** The id that the owner has in every data folder. */
export const OWNER: Reader = { personId: "owner", isOwner: true };

/** How long a deletion can be undone. */
const KEEP_DELETED_MS = 24 * 60 * 60 * 1000;

const summaryOf = (row: SummaryRow): ReplaySummary => ({
  ...row,
  complete: Boolean(row.complete),
  starred: Boolean(row.starred),
  players: JSON.parse(row.players),
});

const wordsOf = (title: string, players: readonly { name: string }[]): string =>
  searchable([title, ...players.map(({ name }) => name)].join("\n"));

/** Every saved game. Each change is one transaction, so a game is either whole or absent. */
export class Library {
  readonly database: Database;

  constructor(dataDir: string) {
    this.database = openDatabase(dataDir, LIBRARY_SCHEMA);
  }

  /** For a game that was played here. `people` has, by seat, the id of whoever may open it as their own. */
  async add(id: string, record: GameRecord, people: readonly (string | null)[]): Promise<void> {
    const entry = entryOf({ ...record, shelving: { id, title: "", starred: false, people: [...people] } });
    this.database.transaction(() => this.insert(entry)).immediate();
  }

  /** For talk that came after a game was added. Nothing that the summary holds may have changed. */
  rewrite(id: string, record: GameRecord): void {
    this.database.prepare("UPDATE records SET gzip = ? WHERE game = ?").run(entryOf(record).gzip, id);
  }

  /** A game that the library has already is kept as it is, unless it was deleted. */
  import(entry: Entry): ImportedGame {
    const { database } = this;
    const { fingerprint, notes } = entry;
    const store = (): ImportedGame => {
      database.prepare("DELETE FROM games WHERE fingerprint = ? AND deleted_at IS NOT NULL").run(fingerprint);
      const copy = database
        .prepare<[string], { id: string }>("SELECT id FROM games WHERE fingerprint = ?")
        .get(fingerprint);
      if (copy) return { id: copy.id, duplicate: true, notes };
      // A file that was cut off or edited still names the id of the whole game.
      const id = database.prepare("SELECT 1 FROM games WHERE id = ?").get(entry.id) ? fingerprint : entry.id;
      this.insert({ ...entry, id });
      return { id, duplicate: false, notes };
    };
    return database.transaction(store).immediate();
  }

  /** Without a `limit`, all that match. */
  list(query: ReplayQuery, reader: Reader): ReplaySummary[] {
    const { sql, values } = listingOf(query, reader);
    return this.database.prepare<object, SummaryRow>(sql).all(values).map(summaryOf);
  }

  /** The newest games that had an LLM seat. */
  withLlm(limit: number): ReplaySummary[] {
    const sql = `SELECT ${SUMMARY_COLUMNS} FROM games WHERE id IN llm_games AND deleted_at IS NULL
      ORDER BY finished_at DESC LIMIT :limit`;
    return this.database.prepare<object, SummaryRow>(sql).all({ limit, personId: OWNER.personId }).map(summaryOf);
  }

  count(): number {
    const sql = "SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM games WHERE deleted_at IS NOT NULL)";
    return this.database.prepare(sql).pluck().get() as number;
  }

  /** Undefined unless the game is there and the reader may open it. */
  summary(id: string, { personId, isOwner }: Reader): ReplaySummary | undefined {
    const row = this.database
      .prepare<object, SummaryRow>(`SELECT ${SUMMARY_COLUMNS} FROM games WHERE id = :id AND deleted_at IS NULL`)
      .get({ id, personId });
    return row && (isOwner || row.you !== null) ? summaryOf(row) : undefined;
  }

  packed(id: string): Uint8Array {
    return this.database.prepare("SELECT gzip FROM records WHERE game = ?").pluck().get(id) as Buffer;
  }

  record(id: string): GameRecord {
    return unpack(this.packed(id));
  }

  shelving({ id, title, starred }: ReplaySummary): Shelving {
    const people = this.database.prepare("SELECT person FROM players WHERE game = ? ORDER BY seat").pluck().all(id);
    return { id, title, starred, people: people as Shelving["people"] };
  }

  /** False if there is no such game. */
  change(id: string, { title, starred, deleted }: ReplayChange): boolean {
    const { database } = this;
    const update = (): boolean => {
      const players = database.prepare<[string], { name: string }>("SELECT name FROM players WHERE game = ?").all(id);
      const set = (column: string, value: string | number | null): unknown =>
        database.prepare(`UPDATE games SET ${column} = ? WHERE id = ?`).run(value, id);
      if (title !== undefined) {
        set("title", title);
        set("words", wordsOf(title, players));
      }
      if (starred !== undefined) set("starred", Number(starred));
      if (deleted !== undefined) set("deleted_at", deleted ? new Date().toISOString() : null);
      return players.length > 0;
    };
    return database.transaction(update).immediate();
  }

  /** Erases the games whose deletion can no longer be undone. */
  purge(now = Date.now()): void {
    this.database.prepare("DELETE FROM games WHERE deleted_at < ?").run(new Date(now - KEEP_DELETED_MS).toISOString());
  }

  close(): void {
    this.database.close();
  }

  private insert(entry: Entry): void {
    const { database } = this;
    const { id, finished_at, title, players, people, gzip } = entry;
    const flags = { complete: Number(entry.complete), starred: Number(entry.starred) };
    database
      .prepare(
        `INSERT INTO games VALUES
         (:finished_at, :id, :fingerprint, :preset, :length, :seats, :rounds, :complete, :title, :starred, :words, NULL)`,
      )
      .run({ ...entry, ...flags, seats: players.length, words: wordsOf(title, players) });
    database.prepare("INSERT INTO records VALUES (?, ?)").run(id, gzip);
    if (entry.hasLlm) database.prepare("INSERT INTO llm_games VALUES (?)").run(id);
    const addPlayer = database.prepare(
      `INSERT INTO players VALUES
       (:id, :seat, :finished_at, :person, :name, :is_ai, :score, :rank, :result, :wins, :deal_ins, :riichi, :calls, NULL)`,
    );
    for (const [seat, player] of players.entries())
      addPlayer.run({ ...player, id, seat, finished_at, person: people[seat], is_ai: Number(player.is_ai) });
  }
}
