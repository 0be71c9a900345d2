/** The contract between the referee and whoever occupies a seat. */
import type { Refusal } from "../../src-shared/i18n/refusal";
import type { ClockSettings } from "../../src-shared/protocol/client";
import type { LedgerEntry, RequestKind } from "../../src-shared/protocol/ledger";
import type { Reply } from "../../src-shared/protocol/mjai-action";
import type { ActionAck } from "../../src-shared/protocol/server";
import type { Rules } from "../../src-shared/rules/schema";
import type { Action } from "../../src-shared/table/actions";
import type { GameEvent } from "../../src-shared/table/events";
import type { Tile } from "../../src-shared/tiles/tile";

export const DEFAULT_CLOCKS = {
  person: { grace_ms: 10_000, bank_ms: 60_000 },
  bot: { grace_ms: 3_000, bank_ms: 15_000 },
} as const satisfies Record<string, ClockSettings>;

export interface SeatRequest {
  /** Counts from 1 for each seat: a shared count would show when others could call. */
  id: number;
  kind: RequestKind;
  actions: readonly Action[];
  /** The grace and what is left of the bank, or null without a clock. */
  time: ClockSettings | null;
  stopwatch: { readonly elapsed: number };
}

/** Something that a bot sent. */
export interface BotMessage {
  /** For the ledger. */
  received: string;
  /** Undefined if it names no request. */
  requestId: number | undefined;
  /** The move, or why none could be read. */
  reading: Reply | Refusal;
}

/** An occupant's line to the referee. It goes dead when the occupant is replaced or the game is over. */
export interface SeatLink {
  readonly seat: number;
  readonly rules: Rules;
  /** The masked events so far, for an occupant who comes in late. */
  history(): GameEvent[];
  /** May be called at any time. An illegal reply or an id never issued throws a `Refusal`, and changes nothing. */
  submit(requestId: number, reply: Reply): void;
  /** Has the default played without waiting for the deadline. */
  giveUp(requestId: number): void;
  /** As `submit`, but under the bots' protocol: a fault is a chombo, and a message without an id binds by arrival. */
  answer(message: BotMessage): void;
  /** While it is held, this seat's clock stands still. */
  holdClock(held: boolean): void;
  /** The indicator that will be turned once the tile on offer has passed, which bots are shown ahead of that tile. */
  comingIndicator(): Tile | null;
}

export interface Seat {
  /** A person is asked before the next round is dealt, and their moves are never held back for pace. */
  readonly isPerson: boolean;
  /** Null for a seat that is not timed. */
  readonly clock: ClockSettings | null;
  sit(link: SeatLink): void;
  /** Masked events, with the request that they lead to. Either may be missing, but not both. */
  receive(events: readonly GameEvent[], request: SeatRequest | null): void;
  /** Comes once the reply is journalled, and before the events that it causes. */
  acknowledge(ack: ActionAck, entry: LedgerEntry): void;
  /** The occupant has been replaced, or the game is over. */
  leave(): void;
}
