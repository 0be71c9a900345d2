/** The data folder's two SQLite files. They are apart so that a long import never makes a table wait. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { Refusal } from "../../src-shared/i18n/refusal";

export interface Schema {
  file: string;
  /** A file's `user_version` is how many of these it has had. Append to the list; never change a released entry. */
  migrations: readonly string[];
}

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

/** Throws the `Refusal` that opening the file would, without creating or changing anything. */
export function checkDatabase(dataDir: string, schema: Schema): void {
  const path = join(dataDir, schema.file);
  if (!existsSync(path)) return;
  connect(path, (database) => {
    versionOf(database, schema);
    database.close();
  });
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
