import type { Cancel, Clock } from "../match/clock";

/** The time for one question to a model, retries included. */
export class Deadline {
  private readonly controller = new AbortController();
  private readonly startedAt: number;
  private readonly cancelAlarm?: Cancel;

  /** Without a limit it ends only when told to. */
  constructor(
    private readonly clock: Clock,
    private readonly limitMs: number | null,
  ) {
    this.startedAt = clock.now();
    if (limitMs !== null) this.cancelAlarm = clock.after(limitMs, () => this.end());
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  get elapsed(): number {
    return Math.round(this.clock.now() - this.startedAt);
  }

  get remaining(): number {
    return (this.limitMs ?? Number.POSITIVE_INFINITY) - this.elapsed;
  }

  /** Returns early if the deadline ends. */
  wait(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.clock.after(ms, resolve);
      this.signal.addEventListener("abort", () => resolve(cancel()));
    });
  }

  end(): void {
    this.cancelAlarm?.();
    this.controller.abort();
  }
}
