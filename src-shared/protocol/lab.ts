/** What `/api/bots` and `/api/lab` return. */
import type { Rules } from "../rules/schema";
import type { GameEvent, RoundStart } from "../table/events";
import type { Observation } from "./bot";
import type { ClockSettings } from "./client";
import type { Words } from "./ledger";
import type { MjaiAction } from "./mjai-action";
import type { ActionAck } from "./server";

export const MAX_BOT_NAME_LENGTH = 40;
/** The Lab keeps at least this many of the latest rows. */
export const LAB_ROWS = 100_000;

/** The dialects of local programs. */
export const PROGRAM_DIALECTS = ["mjai.app", "mortal"] as const;
export type ProgramDialect = (typeof PROGRAM_DIALECTS)[number];
export type DialectName = "riichilab" | "mjsonp" | ProgramDialect;

export interface Bot {
  name: string;
  dialect: DialectName;
  players: 3 | 4;
}

export interface BotRecord extends Bot {
  /** For a local program. */
  command: string | null;
  /** ISO 8601. */
  created_at: string;
  /** On the ladder. */
  games: number;
  avg_placement: number | null;
  rating: number;
}

export type DrillId =
  | "ankan"
  | "daiminkan"
  | "kakan"
  | "chankan"
  | "double-ron"
  | "red-chi"
  | "red-pon"
  | "red-discard"
  | "riichi"
  | "nine-terminals"
  | "other-kans"
  | "nukidora"
  | "timeout";

export interface DrillResult {
  id: DrillId;
  outcome: "passed" | "failed" | "skipped";
  note: Words;
  /** The request on which it failed. */
  request_id?: number;
}

export interface BotStatus extends BotRecord {
  /** `wanted`: a room or the Lab is waiting for it to connect. */
  state: "idle" | "wanted" | "queued" | "playing";
  clock_stopped: boolean;
  /** Whether its latest reply named a request. */
  echoes_ids: boolean | null;
  /** Why its latest connection ended before its game did. */
  trouble: Words | null;
  /** The end of what a local program wrote there. */
  stderr: string;
}

export interface BotsOverview {
  bots: BotStatus[];
  clock: ClockSettings;
  mjai_port: number | null;
}

/** One acknowledgement. `action` is the move that was played or, if none was, the one that was tried. */
export interface LabRow extends Omit<ActionAck, "attempted" | "legal_types"> {
  /** Counts from 1 while the host runs. */
  row: number;
  /** In milliseconds since 1970. */
  at: number;
  bot: string;
  game: string;
  seat: number;
  round: Pick<RoundStart, "wind" | "dealer" | "honba">;
  why?: Words;
}

export interface RowDetail {
  /** What the bot sent; null for a missed deadline. */
  received: string | null;
  /** The frame or line that asked for it. */
  request: string;
  offered: MjaiAction[];
  applied: MjaiAction | null;
  /** Only RiichiLab's protocol has one. */
  observation: Observation | null;
  /** The round up to the request, as the bot's seat saw it. */
  events: GameEvent[];
  rules: Rules;
  names: string[];
  /** Once the game is in the library. */
  replay: { id: string; position: number } | null;
  can_rerun: boolean;
}

/** A bot's answer to a decision that was put to it outside its game. */
export interface SecondAnswer extends Pick<ActionAck, "status" | "elapsed_ms" | "action"> {
  received: string;
  why?: Words;
  /** After `reach`: the answer to the request that follows it. */
  discard?: SecondAnswer;
}
