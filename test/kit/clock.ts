import { type Cancel, type Clock, systemClock } from "../../src-main/match/clock";

interface Timer {
  at: number;
  callback: () => void;
}

/** Time that moves only when a test says so. */
export class FakeClock implements Clock {
  private time = 0;
  private readonly timers = new Set<Timer>();

  get pending(): number {
    return this.timers.size;
  }

  now(): number {
    return this.time;
  }

  after(ms: number, callback: () => void): Cancel {
    const timer = { at: this.time + ms, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Fires each timer that falls due, in order and at its own time. */
  advance(ms: number): void {
    const end = this.time + ms;
    for (let next = this.earliest(); next && next.at <= end; next = this.earliest()) {
      this.timers.delete(next);
      this.time = next.at;
      next.callback();
    }
    this.time = end;
  }

  private earliest(): Timer | undefined {
    return [...this.timers].sort((a, b) => a.at - b.at).at(0);
  }
}

/** Real time, but with the rests between moves cut to `restMs`. Deadlines and other long waits keep their length. */
export const hurriedClock = (restMs = 0): Clock => ({
  ...systemClock,
  after: (ms, callback) => systemClock.after(ms < 5000 ? Math.min(ms, restMs) : ms, callback),
});
