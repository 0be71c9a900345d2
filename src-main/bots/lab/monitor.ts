import type { BotStatus } from "../../../src-shared/protocol/lab";
import type { BotSeat, Watcher } from "../bot-seat";
import type { Line } from "../lines/line";
import type { AckLog } from "./ack-log";
import { type Place, Sitting } from "./sitting";

export type Vitals = Pick<BotStatus, "clock_stopped" | "echoes_ids" | "trouble" | "stderr">;

/** What the Lab knows of one bot while the host runs. */
export class Monitor {
  private clockStopped = false;
  private echoesIds: boolean | null = null;
  private trouble: Vitals["trouble"] = null;
  private latestLine: Line | null = null;
  private readonly seats = new Set<BotSeat>();

  constructor(private readonly log: AckLog) {}

  get vitals(): Vitals {
    const { clockStopped, echoesIds, trouble, latestLine } = this;
    return { clock_stopped: clockStopped, echoes_ids: echoesIds, trouble, stderr: latestLine?.stderr ?? "" };
  }

  /** For a local program. The lounge knows more about the others. */
  get state(): BotStatus["state"] {
    return this.seats.size > 0 ? "playing" : "idle";
  }

  /** Shows what a program writes to stderr, when no seat of this host does. */
  listenTo(line: Line): void {
    this.latestLine = line;
  }

  stopClock(stopped: boolean): void {
    this.clockStopped = stopped;
    for (const seat of this.seats) seat.stopClock(stopped);
  }

  report(trouble: Vitals["trouble"]): void {
    this.trouble = trouble;
  }

  /**
   * Makes a seat that the Lab follows. With a guest at the table even a row would tell who could have called, so rows
   * wait for the end of their round, and a program's stderr for the end of the game.
   */
  follow<Made extends BotSeat>(
    table: Pick<Place, "game" | "names" | "header">,
    hasGuest: boolean,
    makeSeat: (watcher: Watcher) => Made,
  ): Made {
    let sitting: Sitting | null = null;
    let line: Line | null = null;
    const heldBack: Parameters<AckLog["add"]>[0][] = [];
    const publish = (): void => {
      for (const logged of heldBack.splice(0)) this.log.add(logged);
    };
    const seat = makeSeat({
      arrived: (visit, { seat, rules }) => {
        sitting = new Sitting({ ...table, bot: visit.bot, seat, rules });
        line = visit.line;
        this.trouble = null;
        if (!hasGuest) this.latestLine = line;
      },
      told: (events, request) => {
        sitting?.add(events, request);
        if (events.some(({ type }) => type === "end_kyoku")) publish();
      },
      heard: ({ requestId }) => {
        if (!hasGuest) this.echoesIds = requestId !== undefined;
      },
      acknowledged: (ack, entry) => {
        const row = sitting?.rowOf(ack, entry);
        if (sitting && row) heldBack.push({ row, entry, sitting, isSealed: hasGuest });
        if (!hasGuest) publish();
      },
      lost: (cause) => this.report(cause),
      left: () => {
        if (sitting) sitting.isOver = true;
        this.latestLine = line ?? this.latestLine;
        this.seats.delete(seat);
        publish();
      },
    });
    this.seats.add(seat);
    seat.stopClock(this.clockStopped);
    return seat;
  }
}
