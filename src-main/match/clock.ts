export type Cancel = () => void;

/** Time is injected, so that a test can play out a minute at once. */
export interface Clock {
  /** In milliseconds from any fixed moment. It never goes back. */
  now(): number;
  after(ms: number, callback: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, callback): Cancel {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
