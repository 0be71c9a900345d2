import { createHash, randomBytes } from "node:crypto";
import type { Database, Statement } from "better-sqlite3";

export const newToken = (): string => randomBytes(32).toString("base64url");

/** Tokens are long and random, so a plain hash keeps a copy of the database from giving them away. */
export const hashToken = (token: string): Buffer => createHash("sha256").update(token).digest();

export interface Identity {
  id: string;
  name: string | null;
}

export interface Session extends Identity {
  token: string;
}

/** Who holds which token, across restarts. */
export class Sessions {
  readonly ownerId: string;
  private readonly byToken: Statement<[Buffer], Identity>;
  private readonly byId: Statement<[string], Identity>;
  private readonly setName: Statement<[string, string]>;
  private readonly store: (id: string, token: string) => void;

  constructor(database: Database) {
    this.ownerId = database.prepare("SELECT id FROM people WHERE is_owner").pluck().get() as string;
    this.byToken = database.prepare("SELECT id, name FROM sessions JOIN people ON id = person WHERE token_hash = ?");
    this.byId = database.prepare("SELECT id, name FROM people WHERE id = ?");
    this.setName = database.prepare("UPDATE people SET name = ? WHERE id = ?");
    const addPerson = database.prepare("INSERT OR IGNORE INTO people (id) VALUES (?)");
    const addSession = database.prepare("INSERT INTO sessions (token_hash, person) VALUES (?, ?)");
    this.store = database.transaction((id: string, token: string) => {
      addPerson.run(id);
      addSession.run(hashToken(token), id);
    });
  }

  find(token: string): Identity | undefined {
    return this.byToken.get(hashToken(token));
  }

  /** Resumes the token's session or starts a new one. The owner is the same person in every browser. */
  open(token: string | null, isOwner: boolean): Session {
    const known = token === null ? undefined : this.find(token);
    if (token !== null && known && (!isOwner || known.id === this.ownerId)) return { ...known, token };
    const id = isOwner ? this.ownerId : randomBytes(6).toString("hex");
    const session = { id, name: this.byId.get(id)?.name ?? null, token: newToken() };
    this.store(id, session.token);
    return session;
  }

  rename(id: string, name: string): void {
    this.setName.run(name, id);
  }
}
