/** Limits that are kept for each address. Neither remembers an address that has nothing against it. */
import { Refusal } from "../../src-shared/i18n/refusal";
import type { TextKey } from "../../src-shared/i18n/translate";
import type { Clock } from "../match/clock";
import { TokenBucket } from "./token-bucket";

/** How often an address may do something. A whole minute's allowance may be used at once. */
export class AddressRate {
  private readonly buckets = new Map<string, TokenBucket>();

  constructor(
    private readonly clock: Clock,
    private readonly perMinute: number,
    private readonly refusal: TextKey,
  ) {}

  /** Throws `rate_limited` if the allowance is used up. */
  require(address: string): void {
    if (this.buckets.get(address)?.isEmpty) throw new Refusal(this.refusal, undefined, "rate_limited");
  }

  spend(address: string): void {
    this.require(address);
    const bucket = this.buckets.get(address) ?? new TokenBucket(this.clock, this.perMinute / 60, this.perMinute);
    this.buckets.set(address, bucket);
    bucket.take();
  }

  forgetIdle(): void {
    for (const [address, bucket] of this.buckets) if (bucket.isFull) this.buckets.delete(address);
  }
}

/** How many of something an address may hold open. */
export class AddressCount {
  private readonly counts = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Counts it until it closes. False, and uncounted, if it is one too many. */
  hold(address: string, connection: { once(event: "close", listener: () => void): unknown }): boolean {
    if (this.countOf(address) >= this.most) return false;
    this.counts.set(address, this.countOf(address) + 1);
    connection.once("close", () => {
      if (this.countOf(address) === 1) this.counts.delete(address);
      else this.counts.set(address, this.countOf(address) - 1);
    });
    return true;
  }

  private countOf(address: string): number {
    return this.counts.get(address) ?? 0;
  }
}
