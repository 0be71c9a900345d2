/** What `/api/replays` and `tenbou replays` return. */
import type { PresetName } from "../rules/presets";
import type { Rules } from "../rules/schema";
import type { GameEvent } from "../table/events";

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
