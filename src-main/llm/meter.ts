import type { Fallback, LlmStatistics, TokenUsage } from "../../src-shared/protocol/llm";

/** What one seat has used and how it has fared, over its whole stay in a room. */
export class Meter {
  private readonly counts = { calls: 0, cache_hits: 0, moves: 0, departures: 0 };
  private readonly tokens: TokenUsage = { input: 0, cached: 0, output: 0 };
  private readonly fallbacks: LlmStatistics["fallbacks"] = {};
  private readonly latency = { answered: 0, total: 0, max: 0 };

  get spent(): number {
    return this.tokens.input + this.tokens.output;
  }

  countCall(usage: TokenUsage | null): void {
    this.counts.calls++;
    if (!usage) return;
    if (usage.cached > 0) this.counts.cache_hits++;
    for (const part of ["input", "cached", "output"] as const) this.tokens[part] += usage[part];
  }

  countLatency(ms: number): void {
    this.latency.answered++;
    this.latency.total += ms;
    this.latency.max = Math.max(this.latency.max, ms);
  }

  countMove(isReference: boolean): void {
    this.counts.moves++;
    if (!isReference) this.counts.departures++;
  }

  countFallback(reason: Fallback): void {
    this.fallbacks[reason] = (this.fallbacks[reason] ?? 0) + 1;
  }

  read(): Omit<LlmStatistics, "stopped"> {
    const { answered, total, max } = this.latency;
    const latency_ms = answered > 0 ? { mean: Math.round(total / answered), max: Math.round(max) } : null;
    return { ...this.counts, tokens: { ...this.tokens }, fallbacks: { ...this.fallbacks }, latency_ms };
  }
}
