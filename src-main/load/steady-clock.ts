import type { Cancel, Clock } from "../match/clock";

const BEAT_MS = 100;
/** A longer gap between two beats is time that the host lost. */
const LONGEST_STEP_MS = 2 * BEAT_MS;

/**
 * A clock that stands still while the host does, so that nobody is charged for a stall or a sleeping laptop. Replies
 * that arrived meanwhile are read before any deadline falls.
 */
export class SteadyClock implements Clock {
  private timeAtBeat = 0;
  private lastBeat: number;
  private worstLag = 0;
  private cancelBeat: Cancel;

  constructor(private readonly real: Clock) {
    this.lastBeat = real.now();
    this.cancelBeat = real.after(BEAT_MS, () => this.beat());
  }

  now(): number {
    return this.timeAtBeat + Math.min(this.real.now() - this.lastBeat, LONGEST_STEP_MS);
  }

  after(ms: number, callback: () => void): Cancel {
    const due = this.now() + ms;
    const ring = (): void => {
      const left = due - this.now();
      if (left > 0) cancel = this.real.after(Math.ceil(left), ring);
      else callback();
    };
    let cancel = this.real.after(ms, ring);
    return () => cancel();
  }

  /** The latest that a beat has come since the last call, in milliseconds: the event loop's lag. */
  takeLag(): number {
    const lag = this.worstLag;
    this.worstLag = 0;
    return lag;
  }

  forgetLag(): void {
    this.cancelBeat();
    this.beat();
    this.worstLag = 0;
  }

  stop(): void {
    this.cancelBeat();
  }

  private beat(): void {
    const real = this.real.now();
    this.timeAtBeat = this.now();
    this.worstLag = Math.max(this.worstLag, real - this.lastBeat - BEAT_MS);
    this.lastBeat = real;
    this.cancelBeat = this.real.after(BEAT_MS, () => this.beat());
  }
}

/** Calls back at each interval until it is cancelled. */
export function every(clock: Clock, ms: number, callback: () => void): Cancel {
  const tick = (): void => {
    cancel = clock.after(ms, tick);
    callback();
  };
  let cancel = clock.after(ms, tick);
  return () => cancel();
}
