import type { Schema } from "./database";

/** What only the running host writes: sessions and unfinished games. */
export const HOST_SCHEMA: Schema = {
  file: "host.db",
  migrations: [
    `CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT, is_owner INTEGER NOT NULL DEFAULT 0) STRICT, WITHOUT ROWID;
     INSERT INTO people (id, is_owner) VALUES (lower(hex(randomblob(6))), 1);
     CREATE TABLE sessions (
       token_hash BLOB PRIMARY KEY,
       person TEXT NOT NULL REFERENCES people
     ) STRICT, WITHOUT ROWID;
     CREATE TABLE running_games (id TEXT PRIMARY KEY, header TEXT NOT NULL) STRICT;
     CREATE TABLE journal (
       game TEXT NOT NULL REFERENCES running_games ON DELETE CASCADE,
       number INTEGER NOT NULL,
       entry TEXT NOT NULL,
       PRIMARY KEY (game, number)
     ) STRICT, WITHOUT ROWID;`,
  ],
};

/** Finished games. Records have a table of their own, so that a list reads none of them. */
export const LIBRARY_SCHEMA: Schema = {
  file: "library.db",
  migrations: [
    `CREATE TABLE games (
       id TEXT PRIMARY KEY,
       finished_at TEXT NOT NULL,
       preset TEXT NOT NULL,
       length TEXT NOT NULL,
       rounds INTEGER NOT NULL
     ) STRICT, WITHOUT ROWID;
     CREATE INDEX games_by_date ON games (finished_at);
     CREATE TABLE players (
       game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
       seat INTEGER NOT NULL,
       person TEXT,
       name TEXT NOT NULL,
       is_ai INTEGER NOT NULL,
       score INTEGER NOT NULL,
       rank INTEGER NOT NULL,
       result REAL NOT NULL,
       PRIMARY KEY (game, seat)
     ) STRICT, WITHOUT ROWID;
     CREATE INDEX players_by_person ON players (person) WHERE person IS NOT NULL;
     CREATE TABLE records (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, gzip BLOB NOT NULL) STRICT;`,
  ],
};
