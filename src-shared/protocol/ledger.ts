/** The referee's account of a game: what became of every request. */
import type { Action } from "../table/actions";
import type { ActionAck } from "./server";

/** `next_round` asks a person to go on after a result. The others are the engine's decisions. */
export type RequestKind = "turn" | "claim" | "tenpai" | "next_round";

/** A sentence as a key of the `i18n` catalogue, with the values to fill in. */
export interface Words {
  key: string;
  params?: Record<string, string | number>;
}

export interface LedgerEntry extends Omit<ActionAck, "type" | "action" | "reason"> {
  seat: number;
  /** How many of the game's events the seats had been sent. */
  position: number;
  /** What was asked and what was played. A stale reply settles nothing. */
  settled: { kind: RequestKind; action: Action | { type: "chombo" } } | null;
  /** The start of the text that a bot sent. */
  received?: string;
  /** The acknowledgement's `reason`. */
  why?: Words;
}
