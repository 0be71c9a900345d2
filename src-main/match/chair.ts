import type { ClockSettings } from "../../src-shared/protocol/client";
import type { LedgerEntry, RequestKind } from "../../src-shared/protocol/ledger";
import type { Action } from "../../src-shared/table/actions";
import type { Clock } from "./clock";
import type { Seat, SeatLink, SeatRequest } from "./seat";
import { Stopwatch } from "./stopwatch";

export interface Question {
  kind: RequestKind;
  actions: readonly Action[];
}

export interface OpenRequest extends SeatRequest {
  stopwatch: Stopwatch;
}

export type Timing = Pick<LedgerEntry, "elapsed_ms" | "bank_consumed_ms" | "bank_ms">;

interface ChairOptions {
  clock: Clock;
  roundWaitMs: number;
  onDeadline(request: OpenRequest): void;
}

/** The referee's side of one seat. Its request ids and its bank outlast any occupant. */
export class Chair {
  link: SeatLink | null = null;
  request: OpenRequest | null = null;
  lastId = 0;
  lastStaleId = 0;
  private bankSpent = 0;

  constructor(
    readonly seat: number,
    public occupant: Seat,
    private readonly options: ChairOptions,
  ) {}

  get bank(): number {
    return Math.max(0, (this.occupant.clock?.bank_ms ?? 0) - this.bankSpent);
  }

  refillBank(): void {
    this.bankSpent = 0;
  }

  /** Opens a request on the occupant's clock, with its stopwatch not yet running. */
  open({ kind, actions }: Question, id = ++this.lastId): void {
    const time = this.timeFor(kind);
    const limit = time && time.grace_ms + time.bank_ms;
    const stopwatch = new Stopwatch(this.options.clock, limit, () => this.options.onDeadline(request));
    const request: OpenRequest = { id, kind, actions, time, stopwatch };
    this.request?.stopwatch.stop();
    this.request = request;
  }

  /** Closes the request and charges the bank for it. */
  close({ time, stopwatch }: OpenRequest): Timing {
    stopwatch.stop();
    this.request = null;
    const consumed = time ? Math.min(time.bank_ms, Math.max(0, stopwatch.elapsed - time.grace_ms)) : 0;
    this.bankSpent += consumed;
    return { elapsed_ms: stopwatch.elapsed, bank_consumed_ms: consumed, bank_ms: this.bank };
  }

  private timeFor(kind: RequestKind): ClockSettings | null {
    const { clock } = this.occupant;
    if (!clock) return null;
    if (kind === "next_round") return { grace_ms: this.options.roundWaitMs, bank_ms: 0 };
    return { grace_ms: clock.grace_ms, bank_ms: this.bank };
  }
}
