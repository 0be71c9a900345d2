import type { Database, Statement } from "better-sqlite3";
import type { Logger } from "pino";
import type { Member, RoomOptions } from "../../src-shared/protocol/server";
import type { Rules } from "../../src-shared/rules/schema";
import type { Journal } from "../match/journal";

/** A game's seed and room, as they were at the start. */
export interface GameHeader {
  id: string;
  seed: string;
  code: string;
  host_id: string;
  options: RoomOptions;
  rules: Rules;
  /** By seat. */
  players: Member[];
}

type Task = () => void;

/** The journals of all running games. They share one commit for each turn of the event loop. */
export class JournalStore {
  private writes: Task[] = [];
  private waiting: Task[] = [];
  private scheduled: NodeJS.Immediate | undefined;
  private readonly addGame: Statement<[string, string]>;
  private readonly addEntry: Statement<[string, number, string]>;
  private readonly deleteGame: Statement<[string]>;
  private readonly writeAll: (writes: Task[]) => void;

  constructor(
    database: Database,
    private readonly log: Logger,
  ) {
    this.addGame = database.prepare("INSERT INTO running_games (id, header) VALUES (?, ?)");
    this.addEntry = database.prepare("INSERT INTO journal (game, number, entry) VALUES (?, ?, ?)");
    this.deleteGame = database.prepare("DELETE FROM running_games WHERE id = ?");
    this.writeAll = database.transaction((writes: Task[]) => {
      for (const write of writes) write();
    });
  }

  begin(header: GameHeader): Journal {
    let entries = 0;
    this.queue(this.writes, () => this.addGame.run(header.id, JSON.stringify(header)));
    return {
      record: (entry) => {
        const number = entries++;
        this.queue(this.writes, () => this.addEntry.run(header.id, number, JSON.stringify(entry)));
      },
      whenSafe: (callback) => this.queue(this.waiting, callback),
    };
  }

  /** For a game that is now in the library. */
  discard(id: string): void {
    this.queue(this.writes, () => this.deleteGame.run(id));
  }

  /** Writes what is pending, and calls nobody back. */
  close(): void {
    clearImmediate(this.scheduled);
    this.commit();
  }

  private queue(tasks: Task[], task: Task): void {
    tasks.push(task);
    this.scheduled ??= setImmediate(() => this.endTurn());
  }

  private endTurn(): void {
    const { waiting } = this;
    this.waiting = [];
    this.scheduled = undefined;
    this.commit();
    for (const callback of waiting) {
      try {
        callback();
      } catch (error) {
        this.log.error({ err: error }, "A game failed; the other tables play on");
      }
    }
  }

  private commit(): void {
    if (this.writes.length === 0) return;
    try {
      this.writeAll(this.writes);
      this.writes = [];
    } catch (error) {
      this.log.error({ err: error }, "The journal could not be written; the next commit will try again");
    }
  }
}
