import { CHAT_COMPLETIONS, messagesOf, parameterFields, readCompletion } from "./chat-completions";
import type { Dialect, Parameters, WireRequest } from "./dialect";

/** Grok's limit counts only what is shown, so reasoning cannot use it up. */
const OUTPUT_LIMIT = 512;

/** An allowlist, since `none` is an error where reasoning cannot be turned off, and `low` only costs a little. */
const REASONING_OPTIONAL = ["grok-4.3"];
const LOW_OR_HIGH = ["grok-3-mini"];
const REFUSES_EFFORT = ["grok-3", "grok-4", "grok-4.20", "grok-build", "grok-code"];

const isAmong = (families: string[], model: string): boolean =>
  families.some((family) => model === family || model.startsWith(`${family}-`));

export const grok: Dialect = {
  ...CHAT_COMPLETIONS,
  effort(model, level): Parameters["effort"] {
    if (model.includes("non-reasoning")) return null;
    if (isAmong(LOW_OR_HIGH, model)) return level === "high" ? "high" : "low";
    if (isAmong(REFUSES_EFFORT, model)) return null;
    if (level !== "minimal") return level;
    return isAmong(REASONING_OPTIONAL, model) ? "none" : "low";
  },
  write: (model, prompt, parameters): WireRequest => ({
    headers: parameters.cacheKey ? { "x-grok-conv-id": parameters.cacheKey } : {},
    body: { model, messages: messagesOf(prompt), ...parameterFields(parameters, OUTPUT_LIMIT) },
  }),
  read: (json) => readCompletion(json, { reasoningApart: true }),
};
