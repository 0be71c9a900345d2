/** The referee's account of a game: what became of every request. */
import type { Action } from "../table/actions";
import type { ActionAck } from "./server";

/** `next_round` asks a person to go on after a result. The others are the engine's decisions. */
export type RequestKind = "turn" | "claim" | "tenpai" | "next_round";

export interface LedgerEntry extends Omit<ActionAck, "type" | "action"> {
  seat: number;
  /** How many of the game's events the seats had been sent. */
  position: number;
  /** What was asked and what was played. A stale reply settles nothing. */
  settled: { kind: RequestKind; action: Action } | null;
}
