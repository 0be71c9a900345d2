import { createHash, randomBytes } from "node:crypto";
import type { Database, Statement } from "better-sqlite3";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { WriteQueue } from "../replays/write-queue";

export const newToken = (): string => randomBytes(32).toString("base64url");

/** Tokens are long and random, so a plain hash keeps a copy of the database from giving them away. */
export const hashToken = (token: string): Buffer => createHash("sha256").update(token).digest();

const DAY_MS = 86_400_000;
/** For a session that never entered a room. It has no seat and no replays to lose. */
const NAMELESS_DAYS = 2;

const today = (): number => Math.floor(Date.now() / DAY_MS);

export interface Identity {
  id: string;
  name: string | null;
}

export interface Session extends Identity {
  token: string;
}

/** Who holds which token, across restarts. People can sign in while the disk fails. */
export class Sessions {
  readonly ownerId: string;
  /** The people of the sessions that are not on disk yet, by token. */
  private readonly unsaved = new Map<string, string>();
  private readonly byToken: Statement<[Buffer], { person: string; used_on: number }>;
  private readonly nameOf: Statement<[string], string | null>;
  private readonly setName: Statement<[string, string]>;
  private readonly addPerson: Statement<[string]>;
  private readonly addSession: Statement<[Buffer, string, number]>;

  constructor(
    private readonly database: Database,
    private readonly writes: WriteQueue,
  ) {
    this.ownerId = database.prepare("SELECT id FROM people WHERE is_owner").pluck().get() as string;
    this.byToken = database.prepare("SELECT person, used_on FROM sessions WHERE token_hash = ?");
    this.nameOf = database.prepare<[string], string | null>("SELECT name FROM people WHERE id = ?").pluck();
    this.setName = database.prepare("UPDATE people SET name = ? WHERE id = ?");
    this.addPerson = database.prepare("INSERT OR IGNORE INTO people (id) VALUES (?)");
    this.addSession = database.prepare("REPLACE INTO sessions (token_hash, person, used_on) VALUES (?, ?, ?)");
  }

  find(token: string): Identity | undefined {
    const id = this.unsaved.get(token) ?? this.byToken.get(hashToken(token))?.person;
    return id === undefined ? undefined : this.identity(id);
  }

  /** Resumes the token's session or starts a new one. The owner is the same person in every browser. */
  open(token: string | null, isOwner: boolean): Session {
    const known = token === null ? undefined : this.find(token);
    if (token !== null && known && (!isOwner || known.id === this.ownerId)) {
      if (!this.unsaved.has(token) && this.byToken.get(hashToken(token))?.used_on !== today())
        this.store(known.id, token);
      return { ...known, token };
    }
    if (this.writes.isFull && !isOwner) throw new Refusal("limits.busy", undefined, "busy");
    const session = { ...this.identity(isOwner ? this.ownerId : randomBytes(6).toString("hex")), token: newToken() };
    this.store(session.id, session.token);
    return session;
  }

  rename(id: string, name: string): void {
    if (this.identity(id).name !== name && !this.writes.isFull) this.writes.add(() => this.setName.run(name, id));
  }

  /** Drops the sessions that have not been used for `days`, and the people who then have none. */
  expire(days: number): void {
    const sessions = this.database.prepare(
      "DELETE FROM sessions WHERE used_on < iif((SELECT name FROM people WHERE id = person) IS NULL, ?, ?)",
    );
    const people = this.database.prepare(
      "DELETE FROM people WHERE NOT is_owner AND id NOT IN (SELECT person FROM sessions)",
    );
    this.writes.add(() => {
      sessions.run(today() - Math.min(days, NAMELESS_DAYS), today() - days);
      people.run();
    });
  }

  private identity(id: string): Identity {
    return { id, name: this.nameOf.get(id) ?? null };
  }

  private store(id: string, token: string): void {
    this.unsaved.set(token, id);
    this.writes.addAtOnce(
      () => {
        this.addPerson.run(id);
        this.addSession.run(hashToken(token), id, today());
      },
      () => this.unsaved.delete(token),
    );
  }
}
