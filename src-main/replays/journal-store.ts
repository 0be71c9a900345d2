import type { Database, Statement } from "better-sqlite3";
import type { LedgerEntry } from "../../src-shared/protocol/ledger";
import type { ChatLine } from "../../src-shared/protocol/replays";
import type { Member, RoomOptions } from "../../src-shared/protocol/server";
import type { Rules } from "../../src-shared/rules/schema";
import type { Journal } from "../match/journal";
import type { Branch } from "./branch/branch";
import type { WriteQueue } from "./write-queue";

/** What a game was at its start. */
export interface GameHeader {
  id: string;
  seed: string;
  options: RoomOptions;
  rules: Rules;
  /** By seat. */
  players: Member[];
  /** For a game that goes on from a position of a saved one. */
  branch?: Branch;
}

/** A game that was running when the host stopped. `Room` is whatever its journal was last told of the room. */
export interface SavedGame<Room> {
  header: GameHeader;
  room: Room;
  entries: LedgerEntry[];
  chat: ChatLine[];
}

export interface GameJournal extends Journal {
  /** Keeps the room as it is now, as JSON. */
  saveRoom(room: object): void;
  recordChat(line: ChatLine): void;
}

/** The journals of all running games. */
export class JournalStore {
  private readonly addGame: Statement<[string, string, string]>;
  private readonly setRoom: Statement<[string, string]>;
  private readonly addEntry: Statement<[string, number, string]>;
  private readonly addLine: Statement<[string, string]>;
  private readonly deleteGame: Statement<[string]>;

  constructor(
    private readonly database: Database,
    private readonly writes: WriteQueue,
  ) {
    this.addGame = database.prepare("INSERT INTO running_games (id, header, room) VALUES (?, ?, ?)");
    this.setRoom = database.prepare("UPDATE running_games SET room = ? WHERE id = ?");
    this.addEntry = database.prepare("INSERT INTO journal (game, number, entry) VALUES (?, ?, ?)");
    this.addLine = database.prepare("INSERT INTO chat (game, line) VALUES (?, ?)");
    this.deleteGame = database.prepare("DELETE FROM running_games WHERE id = ?");
  }

  /** The game is on disk before anyone sees its deal. */
  begin(header: GameHeader, room: object): GameJournal {
    const json = JSON.stringify(room);
    this.writes.addAtOnce(() => this.addGame.run(header.id, JSON.stringify(header), json));
    return this.open(header.id, 0, json);
  }

  resume({ header, room, entries }: SavedGame<object>): GameJournal {
    return this.open(header.id, entries.length, JSON.stringify(room));
  }

  /** The ids of the games that the last run left, oldest first. */
  unfinished(): string[] {
    return this.database.prepare<[], string>("SELECT id FROM running_games ORDER BY rowid").pluck().all();
  }

  read<Room>(id: string): SavedGame<Room> {
    const { database } = this;
    const game = database.prepare("SELECT header, room FROM running_games WHERE id = ?").raw().get(id) as string[];
    const entries = database.prepare<[string], string>("SELECT entry FROM journal WHERE game = ? ORDER BY number");
    const [header, room, ...parsed] = [...game, ...entries.pluck().all(id)].map((json) => JSON.parse(json));
    const lines = database.prepare<[string], string>("SELECT line FROM chat WHERE game = ? ORDER BY rowid").pluck();
    return { header, room, entries: parsed, chat: lines.all(id).map((json) => JSON.parse(json)) };
  }

  /** For a game that is now in the library. */
  discard(id: string): void {
    this.writes.add(() => this.deleteGame.run(id));
  }

  private open(id: string, entries: number, room: string): GameJournal {
    let count = entries;
    let latestRoom = room;
    let roomIsQueued = false;
    return {
      record: (entry) => {
        const number = count++;
        this.writes.add(() => this.addEntry.run(id, number, JSON.stringify(entry)));
      },
      recordChat: (line) => this.writes.add(() => this.addLine.run(id, JSON.stringify(line))),
      whenSafe: (callback) => this.writes.afterCommit(callback),
      saveRoom: (current) => {
        const json = JSON.stringify(current);
        if (json === latestRoom) return;
        latestRoom = json;
        // One write stands for every change until it is made, so comings and goings cannot grow a backlog.
        if (roomIsQueued) return;
        roomIsQueued = true;
        this.writes.add(
          () => this.setRoom.run(latestRoom, id),
          () => {
            roomIsQueued = false;
          },
        );
      },
    };
  }
}
