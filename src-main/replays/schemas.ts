import type { Schema } from "./database";

/** What only the running host writes: sessions and unfinished games. */
export const HOST_SCHEMA: Schema = {
  file: "host.db",
  migrations: [
    `CREATE TABLE people (
       id TEXT PRIMARY KEY,
       name TEXT,
       is_owner INTEGER NOT NULL DEFAULT 0,
       preferences TEXT NOT NULL DEFAULT '{}'
     ) STRICT, WITHOUT ROWID;
     -- The same in every data folder, so that the owner's games are still theirs after an export and an import.
     INSERT INTO people (id, is_owner) VALUES ('owner', 1);
     CREATE TABLE sessions (
       token_hash BLOB PRIMARY KEY,
       person TEXT NOT NULL REFERENCES people,
       used_on INTEGER NOT NULL -- days since 1970
     ) STRICT, WITHOUT ROWID;
     CREATE INDEX sessions_by_person ON sessions (person);
     CREATE TABLE running_games (id TEXT PRIMARY KEY, header TEXT NOT NULL, room TEXT NOT NULL) STRICT;
     CREATE TABLE journal (
       game TEXT NOT NULL REFERENCES running_games ON DELETE CASCADE,
       number INTEGER NOT NULL,
       entry TEXT NOT NULL,
       PRIMARY KEY (game, number)
     ) STRICT, WITHOUT ROWID;
     CREATE TABLE chat (game TEXT NOT NULL REFERENCES running_games ON DELETE CASCADE, line TEXT NOT NULL) STRICT;
     CREATE INDEX chat_by_game ON chat (game);`,
  ],
};

/**
 * Finished games. Records have a table of their own, so that a list reads none of them. Games lie in the order of their
 * dates, and so do each player's, so that a page of any list is read from one end and never sorted.
 */
export const LIBRARY_SCHEMA: Schema = {
  file: "library.db",
  migrations: [
    `CREATE TABLE games (
       finished_at TEXT NOT NULL,
       id TEXT NOT NULL UNIQUE,
       fingerprint TEXT NOT NULL,
       preset TEXT NOT NULL,
       length TEXT NOT NULL,
       seats INTEGER NOT NULL,
       rounds INTEGER NOT NULL,
       complete INTEGER NOT NULL,
       title TEXT NOT NULL,
       starred INTEGER NOT NULL,
       words TEXT NOT NULL,
       deleted_at TEXT,
       PRIMARY KEY (finished_at, id)
     ) STRICT, WITHOUT ROWID;
     CREATE INDEX games_by_fingerprint ON games (fingerprint);
     CREATE INDEX deleted_games ON games (deleted_at) WHERE deleted_at IS NOT NULL;
     CREATE TABLE players (
       game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
       seat INTEGER NOT NULL,
       finished_at TEXT NOT NULL,
       person TEXT,
       name TEXT NOT NULL,
       is_ai INTEGER NOT NULL,
       score INTEGER NOT NULL,
       rank INTEGER NOT NULL,
       result REAL NOT NULL,
       wins INTEGER NOT NULL,
       deal_ins INTEGER NOT NULL,
       riichi INTEGER NOT NULL,
       calls INTEGER NOT NULL,
       losses TEXT,
       PRIMARY KEY (game, seat)
     ) STRICT, WITHOUT ROWID;
     CREATE INDEX players_by_name ON players (name, finished_at, game, rank);
     CREATE INDEX players_by_person ON players (person, finished_at, game, rank) WHERE person IS NOT NULL;
     CREATE TABLE llm_games (game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE) STRICT;
     CREATE TABLE records (game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE, gzip BLOB NOT NULL) STRICT;`,
  ],
};
