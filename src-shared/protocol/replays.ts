/** What `/api/replays` and `tenbou replays` return. */
import type { PresetName } from "../rules/presets";
import type { Rules } from "../rules/schema";
import type { GameEvent } from "../table/events";
import type { LedgerEntry } from "./ledger";
import type { Imported } from "./log-formats";

export interface ChatLine {
  /** How many of the game's events had happened. */
  position: number;
  /** Null for a spectator. */
  seat: number | null;
  name: string;
  text: string;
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
  imported?: Imported;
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
  /** By seat. */
  players: ReplayPlayer[];
  /** The caller's seat, if they played. */
  you: number | null;
}

export interface Replay extends ReplaySummary {
  rules: Rules;
  /** Unmasked, since the game is over. */
  events: GameEvent[];
}
