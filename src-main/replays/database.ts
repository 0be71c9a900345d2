/** The data folder's SQLite files. They are apart so that a long import never makes a table wait. */
import { existsSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { Refusal } from "../../src-shared/i18n/refusal";

export interface Schema {
  file: string;
  /** A file's `user_version` is how many of these it has had. Append to the list; never change a released entry. */
  migrations: readonly string[];
}

/** Reading every page of a larger file would hold up each start. */
const FULL_CHECK_BYTES = 64 * 1024 * 1024;

const isDamage = (error: unknown): boolean =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code);

function connect<Result>(path: string, use: (database: Database) => Result): Result {
  let database: Database | undefined;
  try {
    database = new Sqlite(path);
    return use(database);
  } catch (error) {
    database?.close();
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    throw new Refusal("host.badDatabase", { path, cause: error.message });
  }
}

function versionOf(database: Database, { migrations }: Schema): number {
  const version = database.pragma("user_version", { simple: true }) as number;
  if (version > migrations.length) throw new Refusal("host.newerDatabase", { path: database.name });
  return version;
}

/** Creates and changes nothing. Any fault but damage throws the `Refusal` that opening the file would. */
export function isDamaged(dataDir: string, schema: Schema): boolean {
  const path = join(dataDir, schema.file);
  if (!existsSync(path)) return false;
  return connect(path, (database) => {
    try {
      versionOf(database, schema);
      const check = statSync(path).size <= FULL_CHECK_BYTES ? "quick_check(1)" : "quick_check(sqlite_schema)";
      return database.pragma(check, { simple: true }) !== "ok";
    } catch (error) {
      if (isDamage(error)) return true;
      throw error;
    } finally {
      database.close();
    }
  });
}

/** Renames the file and its log, so that a new one can take its place. Returns the new path. */
export function setAside(dataDir: string, { file }: Schema): string {
  const path = join(dataDir, file);
  const kept = `${path}.damaged-${new Date().toISOString().replaceAll(":", "")}`;
  // The log goes first: left behind, it would be played into the new file.
  for (const suffix of ["-wal", "-shm", ""]) if (existsSync(path + suffix)) renameSync(path + suffix, kept + suffix);
  return kept;
}

export function openDatabase(dataDir: string, schema: Schema): Database {
  return connect(join(dataDir, schema.file), (database) => {
    const isCurrent = versionOf(database, schema) === schema.migrations.length;
    database.pragma("journal_mode = WAL");
    database.pragma("synchronous = NORMAL");
    const migrate = database.transaction(() => {
      // Read again under the write lock: a command and the host may open a new library at the same moment.
      for (const migration of schema.migrations.slice(versionOf(database, schema))) database.exec(migration);
      database.pragma(`user_version = ${schema.migrations.length}`);
    });
    if (!isCurrent) migrate.immediate();
    return database;
  });
}

/** SQLite waits for a lock on the event loop. A host allows enough for another command's commit, and no more. */
export function limitWaiting(database: Database): void {
  database.pragma("busy_timeout = 50");
}

/** The disk is full or failing, or another program holds the file. */
export const isStorageFault = (error: unknown): error is Error =>
  error instanceof Sqlite.SqliteError && /^SQLITE_(BUSY|FULL|IOERR|READONLY|CANTOPEN|CORRUPT)/.test(error.code);
