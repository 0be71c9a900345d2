import type { Clock } from "../match/clock";

/** Allows `burst` at once, and `perSecond` for good. */
export class TokenBucket {
  private tokens: number;
  private countedAt: number;

  constructor(
    private readonly clock: Clock,
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.tokens = burst;
    this.countedAt = clock.now();
  }

  get isFull(): boolean {
    return this.count() === this.burst;
  }

  get isEmpty(): boolean {
    return this.count() < 1;
  }

  /** False if there was none to take. */
  take(): boolean {
    if (this.isEmpty) return false;
    this.tokens--;
    return true;
  }

  refund(): void {
    this.tokens++;
  }

  private count(): number {
    const now = this.clock.now();
    this.tokens = Math.min(this.burst, this.tokens + ((now - this.countedAt) / 1000) * this.perSecond);
    this.countedAt = now;
    return this.tokens;
  }
}
