/** What `/api/replays` and `tenbou replays` return. */
import type { PresetName } from "../rules/presets";
import type { Rules } from "../rules/schema";
import type { GameEvent } from "../table/events";
import type { Tile } from "../tiles/tile";
import type { Talk } from "./chat";
import type { LedgerEntry } from "./ledger";
import type { LlmLog } from "./llm";
import type { Imported } from "./log-formats";

export interface ChatLine extends Talk {
  /** How many of the game's events had happened. */
  position: number;
  /** Null for a spectator. */
  seat: number | null;
  name: string;
}

/** A game's place in a library, which goes with it when the whole library is exported. */
export interface Shelving {
  id: string;
  /** Empty unless the game was renamed. */
  title: string;
  starred: boolean;
  /** By seat, the id of whoever may open the game as their own. */
  people: (string | null)[];
}

/** All that is kept of a game. */
export interface GameRecord {
  preset: PresetName;
  rules: Rules;
  /** By seat. A log may have no names, and they are then empty. */
  players: { name: string; is_ai: boolean }[];
  /** ISO 8601. */
  finished_at: string;
  /** Null for a game that was played elsewhere. */
  seed: string | null;
  /** Unmasked. They close with `end_game`, unless they come from a log that stops early. */
  events: GameEvent[];
  ledger: LedgerEntry[];
  chat?: ChatLine[];
  /** What each LLM seat was asked, and its replies. */
  llm?: LlmLog[];
  imported?: Imported;
  /** It went on from a position of another game. */
  taken_over?: boolean;
  shelving?: Shelving;
}

export interface ReplayPlayer {
  name: string;
  is_ai: boolean;
  score: number;
  rank: number;
  result: number;
}

export interface ReplaySummary {
  id: string;
  /** ISO 8601. */
  finished_at: string;
  preset: PresetName;
  length: Rules["length"];
  rounds: number;
  /** If not, it was taken over, or its log starts late or stops early. The standings are those at its last event. */
  complete: boolean;
  title: string;
  starred: boolean;
  /** By seat. */
  players: ReplayPlayer[];
  /** The caller's seat, if they played. */
  you: number | null;
}

export interface Replay extends ReplaySummary, Pick<GameRecord, "rules" | "events" | "ledger" | "chat" | "imported"> {
  /** By round, the live wall in the order of drawing. Null where only the tiles that were drawn are known. */
  walls: Tile[][] | null;
}

export const REPLAY_PAGE = 50;
export const MAX_TITLE_LENGTH = 100;

export interface ImportedGame {
  id: string;
  /** The library had it already. */
  duplicate: boolean;
  notes: string[];
}

/** One step of exporting the whole library. */
export interface ExportedPage {
  folder: string;
  written: number;
  /** The `after` of the next step; null once all is written. */
  last: string | null;
}

export interface LibraryOverview {
  games: number;
  /** Where an export goes unless the owner names another place. */
  export_folder: string;
}
