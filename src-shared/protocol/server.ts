/** The messages that the server sends on `/ws`. Nothing checks them on arrival, so they need no schemas. */
import type { Refusal } from "../i18n/refusal";
import type { PresetName } from "../rules/presets";
import type { Rules } from "../rules/schema";
import type { GameEvent } from "../table/events";
import type { TableState } from "../table/state";
import type { ChatMessage } from "./chat";
import type { AiLevel, AiType, ClockSettings, Cover, Pace, Seating } from "./client";
import type { MjaiAction } from "./mjai-action";
import type { Advice } from "./review";

/** The session was opened in another window; this one should not reconnect. */
export const CLOSE_REPLACED = 4000;
/** A flood of messages, or no `hello`. */
export const CLOSE_POLICY = 1008;
/** The connection limit is reached; try again later. */
export const CLOSE_FULL = 1013;

export interface Member {
  id: string;
  name: string;
  is_ai: boolean;
  /** The AI in this seat: its own kind, or the one that stands in for a person who is away or has left. */
  ai_type: AiType | null;
  /** Of a rule-based player. */
  level?: AiLevel;
  connected: boolean;
  /** A computer player is finishing the game under the name of a person who left. */
  left?: boolean;
  /** They have turned to the coach in this game. */
  coached?: boolean;
}

export interface RoomOptions {
  preset: PresetName;
  /** Overrides of the preset. */
  rules: Partial<Rules>;
  length: Rules["length"];
  /** The clock for people. */
  clock: ClockSettings | null;
  pace: Pace;
  /** How long a round's result waits for everyone to go on. Without a clock it waits for good. */
  round_wait_ms: number;
  cover: Cover;
  /** Whether each game keeps the order of `players`, or draws one. */
  seating: Seating;
  /** Whether players may ask the coach. */
  coach: boolean;
}

/** What one player has made of the room's games so far. */
export interface Total {
  id: string;
  name: string;
  games: number;
  firsts: number;
  /** The sum of their results, with uma and oka. */
  result: number;
}

export interface Lobby {
  code: string;
  status: "waiting" | "playing" | "finished";
  host_id: string;
  options: RoomOptions;
  /** Once a game starts, `players[i]` is seat `i`. */
  players: Member[];
  spectators: Member[];
  min_players: number;
  max_players: number;
  /** The host has restarted, and the game waits for its people or for `continue_game`. */
  awaiting_return: boolean;
  paused: boolean;
  /** A table of bots has finished, and is about to start another game. */
  restarting: boolean;
  /** The leader first. */
  totals: Total[];
  ai_available: boolean;
}

export interface RequestTime extends ClockSettings {
  /** Grace plus bank, counted from the moment that the request was issued. */
  deadline_ms: number;
  /** How much of it had gone when this message was sent, for a page that has just reloaded. */
  elapsed_ms: number;
}

export interface ActionRequest {
  request_id: number;
  time: RequestTime | null;
  possible_actions: MjaiAction[];
  /** With `reach`: the tiles that may follow it. */
  riichi_discards?: string[];
}

export interface GameView {
  /** Null for a spectator. */
  you: number | null;
  observation: TableState;
  request: ActionRequest | null;
  /** Set once the game is finished and saved. */
  replay_id: string | null;
}

export interface StateMessage {
  type: "state";
  lobby: Lobby | null;
  game: GameView | null;
  /** The masked events since the previous `state`. `observation` already includes them. */
  events: GameEvent[];
}

export const ACK_STATUSES = ["accepted", "rejected", "unparseable", "stale", "defaulted"] as const;
export type AckStatus = (typeof ACK_STATUSES)[number];

export interface ActionAck {
  type: "action_ack";
  request_id: number;
  /** Only a bot is ever told `rejected` or `unparseable`, which are chombo. A person gets an error and tries again. */
  status: AckStatus;
  elapsed_ms: number;
  bank_consumed_ms: number;
  bank_ms: number;
  /** What was played instead, when the status is `defaulted`. */
  action?: MjaiAction;
  /** Why a bot's reply was not applied, in English. */
  reason?: string;
  /** With `rejected`: the move as it was understood, and the types of those on offer. */
  attempted?: MjaiAction;
  legal_types?: string[];
}

export interface Notice {
  /** In English. */
  message: string;
  /** The same as a key of the `i18n` catalogue, with the values to fill in. */
  key: string;
  params?: Record<string, string | number>;
}

export interface ErrorMessage extends Notice {
  type: "error";
  code?: Refusal["code"];
}

export function errorMessage({ message, key, params, code }: Refusal): ErrorMessage {
  return { type: "error", message, key, params, code };
}

export type Load = "normal" | "busy" | "overloaded";

export interface ServerStatus {
  load: Load;
  accepting_games: boolean;
  /** For the owner, while something is wrong with the host itself. */
  warnings?: Notice[];
}

export interface AdviceMessage extends Advice {
  type: "advice";
  request_id: number;
}

export type ServerMessage =
  | { type: "welcome"; player_id: string; token: string; name: string | null; is_owner: boolean }
  | ({ type: "server_status" } & ServerStatus)
  | StateMessage
  | { type: "pong" }
  | ActionAck
  | AdviceMessage
  | ChatMessage
  | ({ type: "notice" } & Notice)
  | ErrorMessage;
