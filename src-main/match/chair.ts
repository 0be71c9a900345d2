import type { ClockSettings } from "../../src-shared/protocol/client";
import type { LedgerEntry, RequestKind } from "../../src-shared/protocol/ledger";
import type { Action } from "../../src-shared/table/actions";
import { Arrears } from "./binding";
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
  arrears = new Arrears();
  clockHeld = false;
  /** The requests that have a stale reply in the ledger. */
  readonly staleIds = new Set<number>();
  private bankSpent = 0;

  constructor(
    readonly seat: number,
    public occupant: Seat,
    private readonly options: ChairOptions,
  ) {}

  get bank(): number {
    return Math.max(0, (this.occupant.clock?.bank_ms ?? 0) - this.bankSpent);
  }

  charge(ms: number): void {
    this.bankSpent += ms;
  }

  refillBank(): void {
    this.bankSpent = 0;
  }

  hasIssued(id: number): boolean {
    return Number.isInteger(id) && id >= 1 && id <= this.lastId;
  }

  runClock(): void {
    if (!this.clockHeld) this.request?.stopwatch.run();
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
    this.charge(consumed);
    return { elapsed_ms: stopwatch.elapsed, bank_consumed_ms: consumed, bank_ms: this.bank };
  }

  private timeFor(kind: RequestKind): ClockSettings | null {
    const { clock } = this.occupant;
    if (!clock) return null;
    if (kind === "next_round") return { grace_ms: this.options.roundWaitMs, bank_ms: 0 };
    return { grace_ms: clock.grace_ms, bank_ms: this.bank };
  }
}
