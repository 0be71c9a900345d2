/** An LLM seat's settings, and what the owner is told about it. */
import { z } from "zod";

export const PROVIDERS = ["openai", "grok", "gemini", "compatible"] as const;
export type Provider = (typeof PROVIDERS)[number];

export const LLM_LANGUAGES = ["en", "ja", "zhs"] as const;
export type LlmLanguage = (typeof LLM_LANGUAGES)[number];

export const THINKING_LEVELS = ["minimal", "low", "medium", "high"] as const;
export type ThinkingLevel = (typeof THINKING_LEVELS)[number];

export const BUILT_IN_PERSONAS = ["cheerful", "smug", "bunny"] as const;
export type BuiltInPersona = (typeof BUILT_IN_PERSONAS)[number];
export const isBuiltInPersona = (name: string): name is BuiltInPersona =>
  BUILT_IN_PERSONAS.some((known) => known === name);

export const DEFAULT_TOKEN_BUDGET = 2_000_000;
export const DEFAULT_MOVE_MS = 20_000;
export const MAX_PERSONA_LENGTH = 4000;

/** Where each provider is reached unless `base_url` says otherwise. A compatible server has no usual place. */
export const PROVIDER_URLS = {
  openai: "https://api.openai.com/v1",
  grok: "https://api.x.ai/v1",
  gemini: "https://generativelanguage.googleapis.com/v1beta",
  compatible: undefined,
} as const satisfies Record<Provider, string | undefined>;

/** With a line break in a header, `fetch` would throw an error that quotes the key. */
export const apiKeySchema = z
  .string()
  .trim()
  .max(1000)
  .regex(/^[\x20-\x7e]*$/, "A key has only printable ASCII characters");

/** It becomes a file's name. */
export const personaNameSchema = z
  .string()
  .regex(/^[\p{L}\p{N}_-]{1,20}$/u, "A persona's name has up to 20 letters, digits, hyphens or underscores");

export const ownPersonaSchema = z.object({
  name: personaNameSchema,
  text: z.string().trim().min(1).max(MAX_PERSONA_LENGTH),
});
export type OwnPersona = z.infer<typeof ownPersonaSchema>;

/** As `z.enum`, but its error does not quote the value, which may be a key put in the wrong field. */
const oneOf = <Name extends string>(names: readonly [Name, ...Name[]]): z.ZodEnum<[Name, ...Name[]]> =>
  z.enum([...names], { errorMap: () => ({ message: `Expected one of ${names.join(", ")}` }) });

const CHINESE_TAGS = /^zh(-CN|-Hans)?$/i;

export const llmSettingsSchema = z.object({
  provider: oneOf(PROVIDERS),
  model: z.string().trim().min(1).max(200),
  api_key: apiKeySchema.nullish(),
  base_url: z.string().trim().max(500).nullish(),
  persona: personaNameSchema.default("cheerful"),
  language: z
    .string()
    .transform((tag) => tag.replace(CHINESE_TAGS, "zhs"))
    .pipe(oneOf(LLM_LANGUAGES))
    .default("en"),
  thinking: oneOf(THINKING_LEVELS).default("minimal"),
  // Null lifts either limit.
  token_budget: z.number().int().min(1).safe().nullable().default(DEFAULT_TOKEN_BUDGET),
  move_ms: z.number().int().min(100).max(3_600_000).nullable().default(DEFAULT_MOVE_MS),
});

export type LlmSettings = z.output<typeof llmSettingsSchema>;
/** All that may be written down. */
export type KeylessSettings = Omit<LlmSettings, "api_key">;

/** Why a call gave no reply, or was not made. */
export const CALL_FAILURES = [
  "auth",
  "quota",
  "model",
  "rate_limit",
  "server",
  "bad_request",
  "too_long",
  "network",
  "address",
  "redirect",
  "timeout",
  "budget",
  "no_key",
] as const;
export type CallFailure = (typeof CALL_FAILURES)[number];

/** Why a seat makes no more calls. */
export type Stop = Extract<CallFailure, "auth" | "quota" | "model" | "budget" | "no_key">;

/** Why the reference move was played. Each has a phrase under `llm.fallback` in `i18n`. */
export const FALLBACKS = [...CALL_FAILURES, "no_text", "cut_short", "malformed", "unknown_id"] as const;
export type Fallback = (typeof FALLBACKS)[number];

export interface TokenUsage {
  input: number;
  /** The part of `input` that came from the provider's cache. */
  cached: number;
  /** With any reasoning. */
  output: number;
}

export interface LlmStatistics {
  /** Requests sent, retries and the first check included. */
  calls: number;
  /** Calls that read from the provider's cache. */
  cache_hits: number;
  tokens: TokenUsage;
  /** Of the calls that were answered; null before the first. */
  latency_ms: { mean: number; max: number } | null;
  /** Moves that the model chose, and how many of those were not the reference move. */
  moves: number;
  departures: number;
  fallbacks: Partial<Record<Fallback, number>>;
  stopped: Stop | null;
}

export interface LlmSeatStatus extends KeylessSettings, LlmStatistics {
  player_id: string;
  name: string;
  /** The room's code. */
  lobby: string;
  base_url: string;
}

/** One question to the model, and what came of it. */
export interface LlmTurn {
  /** How many of the game's events had happened. */
  position: number;
  prompt: string;
  reply: string | null;
  /** As the menu names it; null when only talk was asked for. */
  played: string | null;
  fallback: Fallback | null;
  elapsed_ms: number;
}

/** All that one seat's model was asked in one game. */
export interface LlmLog {
  seat: number;
  provider: Provider;
  model: string;
  system: string;
  turns: LlmTurn[];
}

export interface LlmOverview {
  seats: LlmSeatStatus[];
  personas: OwnPersona[];
}
