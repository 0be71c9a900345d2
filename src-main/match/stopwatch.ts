import type { Cancel, Clock } from "./clock";

/** Times one request. It can be stopped and run on, and calls `onLimit` when its time is up. */
export class Stopwatch {
  private counted = 0;
  private runningSince: number | null = null;
  private cancelAlarm: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly limit: number | null,
    private readonly onLimit: () => void,
  ) {}

  /** In whole milliseconds. */
  get elapsed(): number {
    return Math.round(this.counted + (this.runningSince === null ? 0 : this.clock.now() - this.runningSince));
  }

  run(): void {
    const { limit } = this;
    if (this.runningSince !== null) return;
    this.runningSince = this.clock.now();
    if (limit === null) return;
    this.cancelAlarm = this.clock.after(limit - this.counted, () => {
      // A timer may fire a little early or late. A missed deadline costs exactly the time that was allowed.
      this.runningSince = null;
      this.counted = limit;
      this.onLimit();
    });
  }

  stop(): void {
    this.cancelAlarm?.();
    this.counted = this.elapsed;
    this.runningSince = null;
  }
}
