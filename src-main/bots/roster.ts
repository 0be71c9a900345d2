/** The bots that a host knows, and their ladder. It has a file of its own, which the command line writes to as well. */
import type { Database } from "better-sqlite3";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type Bot, type BotRecord, MAX_BOT_NAME_LENGTH, type ProgramDialect } from "../../src-shared/protocol/lab";
import { hashToken, newToken } from "../lobby/sessions";
import { type Schema, openDatabase } from "../replays/database";
import { wordsOfCommand } from "./lines/program-line";
import { START_RATING, ratingChange } from "./rating";
import { programBot } from "./visit";

export const ROSTER_SCHEMA: Schema = {
  file: "bots.db",
  migrations: [
    `CREATE TABLE bots (
       name TEXT PRIMARY KEY,
       dialect TEXT NOT NULL,
       players INTEGER NOT NULL,
       token_hash BLOB UNIQUE,
       command TEXT,
       created_at TEXT NOT NULL,
       games INTEGER NOT NULL DEFAULT 0,
       places INTEGER NOT NULL DEFAULT 0,
       rating REAL NOT NULL DEFAULT ${START_RATING}
     ) STRICT;`,
  ],
};

const RECORDS = `
  SELECT name, dialect, players, command, created_at, games, 1.0 * places / games AS avg_placement, rating FROM bots`;

/** A comma would split an arena's list of seats. */
const NAME = new RegExp(`^(?! )[^,\\p{C}]{1,${MAX_BOT_NAME_LENGTH}}(?<! )$`, "u");

export class Roster {
  private readonly database: Database;

  constructor(dataDir: string) {
    this.database = openDatabase(dataDir, ROSTER_SCHEMA);
  }

  all(): BotRecord[] {
    return this.database.prepare<[], BotRecord>(`${RECORDS} ORDER BY name`).all();
  }

  find(name: string): BotRecord | undefined {
    return this.database.prepare<[string], BotRecord>(`${RECORDS} WHERE name = ?`).get(name);
  }

  get(name: string): BotRecord {
    const bot = this.find(name);
    if (!bot) throw new Refusal("bots.refusals.noSuchBot", { name });
    return bot;
  }

  withToken(token: string): BotRecord | undefined {
    return this.database.prepare<[Buffer], BotRecord>(`${RECORDS} WHERE token_hash = ?`).get(hashToken(token));
  }

  /** Only its hash is kept, so this is the one chance to read the token. */
  createToken(name: string, players: Bot["players"]): string {
    const token = newToken();
    this.add({ name, dialect: "riichilab", players }, hashToken(token));
    return token;
  }

  addProgram(name: string, dialect: ProgramDialect, command: string): void {
    wordsOfCommand(command);
    this.add(programBot(name, dialect), null, command);
  }

  add({ name, dialect, players }: Bot, tokenHash: Buffer | null = null, command: string | null = null): void {
    if (!NAME.test(name)) throw new Refusal("bots.refusals.badName", { max: MAX_BOT_NAME_LENGTH });
    const { changes } = this.database
      .prepare(
        "INSERT OR IGNORE INTO bots (name, dialect, players, token_hash, command, created_at) VALUES (?, ?, ?, ?, ?, ?)",
      )
      .run(name, dialect, players, tokenHash, command, new Date().toISOString());
    if (changes === 0) throw new Refusal("bots.refusals.nameTaken", { name });
  }

  remove(name: string): void {
    const { changes } = this.database.prepare("DELETE FROM bots WHERE name = ?").run(name);
    if (changes === 0) throw new Refusal("bots.refusals.noSuchBot", { name });
  }

  /** Both lists run by seat. A null name is one of the host's own players, whose rating never moves. */
  rate(names: readonly (string | null)[], ranks: readonly number[]): void {
    const update = this.database.prepare(
      "UPDATE bots SET games = games + 1, places = places + ?, rating = rating + ? WHERE name = ?",
    );
    const rateAll = this.database.transaction(() => {
      const bots = names.map((name) => (name === null ? undefined : this.find(name)));
      const ratings = bots.map((bot) => bot?.rating ?? START_RATING);
      for (const [seat, bot] of bots.entries()) {
        if (bot) update.run(ranks[seat], ratingChange(bot, ranks[seat], ratings), bot.name);
      }
    });
    rateAll.immediate();
  }

  close(): void {
    this.database.close();
  }
}
