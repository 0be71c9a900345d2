import type { Exchange } from "./providers/dialect";

export interface TranscriptLimits {
  most: number;
  /** How many exchanges a cut leaves. */
  kept: number;
}

export const TRANSCRIPT_LIMITS = {
  hosted: { most: 64, kept: 8 },
  // Ollama's usual context is 4096 tokens, and past it old messages vanish without a word.
  local: { most: 20, kept: 4 },
} as const satisfies Record<string, TranscriptLimits>;

/**
 * The finished turns of a game. A cache pays only for an exact prefix, so nothing in here is ever rewritten, and the
 * oldest turns go rarely and all at once, where a sliding window would move the prefix at every turn.
 */
export class Transcript {
  exchanges: readonly Exchange[] = [];

  constructor(private readonly limits: TranscriptLimits) {}

  add(exchange: Exchange): void {
    const all = [...this.exchanges, exchange];
    this.exchanges = all.length > this.limits.most ? all.slice(-this.limits.kept) : all;
  }

  clear(): void {
    this.exchanges = [];
  }
}
