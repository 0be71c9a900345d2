/** What differs from one provider to the next: how a request is written and how a reply is read. */
import type { ThinkingLevel, TokenUsage } from "../../../src-shared/protocol/llm";

/** A finished turn: the stub that stands for its prompt, and the model's reply. */
export interface Exchange {
  stub: string;
  reply: string;
}

export interface Prompt {
  system: string;
  history: readonly Exchange[];
  turn: string;
  /** For a provider that keeps the conversation: its latest stored turn. Null opens a chain; absent stores nothing. */
  chain?: string | null;
}

/** The parameters that some models refuse. A null one is left out. */
export interface Parameters {
  effort: ThinkingLevel | "none" | null;
  format: "json_schema" | "json_object" | null;
  limitField: "max_completion_tokens" | "max_tokens";
  /** Names the seat to the provider's cache. */
  cacheKey: string | null;
}

export interface Completion {
  text: string;
  /** False when the model ran out of tokens or was stopped by a filter. */
  finished: boolean;
  usage: TokenUsage | null;
  /** What the next turn may be chained to. */
  id?: string;
}

export interface WireRequest {
  headers: Record<string, string>;
  body: object;
}

export interface Dialect {
  /** Added to a base URL that names no version. */
  version: string;
  path: string;
  /** A first guess, which the ping corrects. */
  effort(model: string, level: ThinkingLevel): Parameters["effort"];
  limitField: Parameters["limitField"];
  authorize(key: string): Record<string, string>;
  write(model: string, prompt: Prompt, parameters: Parameters): WireRequest;
  /** Null if the body is not this dialect's. */
  read(json: unknown): Completion | null;
}

/** It never changes, since it is part of the cached prefix. So the ids and the stickers are checked on arrival. */
export const REPLY_SCHEMA = {
  type: "object",
  additionalProperties: false,
  required: ["action", "say", "sticker"],
  properties: { action: { type: "integer" }, say: { type: ["string", "null"] }, sticker: { type: ["string", "null"] } },
} as const;

/** For a provider whose limit on output counts the reasoning too. */
export function outputLimit(effort: Parameters["effort"]): number {
  if (effort === null || effort === "none") return 512;
  return effort === "minimal" || effort === "low" ? 4096 : 16_384;
}
