/** Every way in which a provider is known to fail, with the reason that the seat should give. */
import type { Fallback, Provider } from "../../../src-shared/protocol/llm";
import { completion, grokError, openaiError } from "./chat-dialects";
import type { Wire } from "./dialect";
import { THOUGHT, WRONG_GEMINI_KEY, geminiError, interaction, modelOutput } from "./gemini-dialect";
import { HANG_UP, KEY, move } from "./provider";

export type Fault = [reason: Fallback, reply: string | Wire];

const NO_WAIT = { "Retry-After": "0" };
const atOnce = (wire: Wire): Wire => ({ ...wire, headers: NO_WAIT });

export const STALL: Wire = { body: completion({ content: move(1) }).body, stall: true };

const ANYWHERE: Fault[] = [
  ["malformed", `I would discard the east wind. Your key is ${KEY}.`],
  ["malformed", '{"action": 1, "say": "cut o'],
  ["malformed", `<think>${move(1)}`],
  ["unknown_id", move(99, `Your key is ${KEY}`)],
  ["unknown_id", `{"action":99,"say":"\\u0073${KEY.slice(1)}"}`],
  ["unknown_id", move(1.5)],
  ["unknown_id", move(null)],
  ["unknown_id", '{"say":null,"sticker":null}'],
  ["server", atOnce({ status: 502, body: `<html><h1>Bad Gateway</h1>Authorization: ${KEY}</html>` })],
  ["address", { body: "<html>Sign in to this network</html>" }],
  ["address", { body: " ".repeat(2 ** 20) + JSON.stringify(completion({ content: move(1) }).body) }],
  ["redirect", { status: 307, headers: { Location: "/elsewhere" }, body: "" }],
  ["network", HANG_UP],
  ["timeout", STALL],
];

const CHAT: Fault[] = [
  ...ANYWHERE,
  ["no_text", completion({ content: null })],
  ["no_text", completion({ content: null, refusal: "I cannot help with that." })],
  ["no_text", completion({ content: "", reasoning_content: move(1), reasoning: move(1) })],
  ["cut_short", completion({ content: move(1) }, "length")],
  ["cut_short", completion({ content: null }, "content_filter")],
];

/** After these the seat goes on calling. */
export const PASSING: Record<Provider, Fault[]> = {
  openai: [
    ...CHAT,
    ["bad_request", openaiError(400, "unsupported_value", KEY, { param: "messages" })],
    ["rate_limit", atOnce(openaiError(429, "rate_limit_exceeded"))],
    ["rate_limit", { ...openaiError(429, "slow_down"), headers: { "retry-after-ms": "0", "Retry-After": "60" } }],
    ["server", atOnce(openaiError(408, null))],
    ["server", atOnce(openaiError(409, null))],
    ["server", atOnce(openaiError(503, "server_is_overloaded"))],
  ],
  grok: [
    ...CHAT,
    ["bad_request", { status: 400, body: { code: "Client specified an invalid argument", error: "No." } }],
    ["rate_limit", atOnce({ status: 429, body: "Too many requests" })],
    ["server", atOnce(grokError(529, "Overloaded"))],
  ],
  gemini: [
    ...ANYWHERE,
    ["cut_short", interaction("incomplete", [modelOutput(move(1))])],
    ["cut_short", interaction("failed")],
    ["cut_short", interaction("budget_exceeded", [])],
    ["no_text", interaction("completed", [THOUGHT])],
    ["no_text", interaction("completed", [{ type: "model_output" }])],
    ["bad_request", geminiError(400, "parameter_unknown", KEY)],
    ["rate_limit", atOnce(geminiError(429, "rate_limit_exceeded", "Quota exceeded for requests a minute"))],
  ],
  compatible: [
    ...CHAT,
    [
      "too_long",
      { status: 400, body: { error: { code: 400, message: "Too long", type: "exceed_context_size_error" } } },
    ],
    ["bad_request", { status: 400, body: { error: "Unexpected endpoint or method." } }],
    [
      "server",
      atOnce({ status: 503, body: { error: { code: 503, message: "Loading model", type: "unavailable_error" } } }),
    ],
  ],
};

/** After these it stops. */
export const FINAL: Record<Provider, Fault[]> = {
  openai: [
    ["auth", openaiError(401, "invalid_api_key", `Incorrect API key provided: ${KEY}`)],
    ["auth", openaiError(403, "unsupported_country_region_territory")],
    ["model", openaiError(404, "model_not_found")],
    ["quota", openaiError(429, null, "", { type: "insufficient_quota" })],
    ["quota", openaiError(429, "credit_balance_exhausted")],
    ["quota", openaiError(429, "organization_spend_limit_exceeded")],
    ["quota", openaiError(429, "project_spend_limit_exceeded")],
    ["quota", openaiError(429, "organization_usage_limit_exceeded")],
  ],
  grok: [
    ["auth", grokError(400, `Incorrect API key provided: ${KEY}`)],
    ["auth", { status: 400, body: "Incorrect API key provided: xa***en" }],
    ["quota", grokError(403, "Your team has no credits yet.")],
    ["model", grokError(404, "The model does not exist")],
  ],
  gemini: [
    ["auth", WRONG_GEMINI_KEY],
    ["auth", geminiError(401, "authentication", KEY)],
    ["auth", geminiError(403, "permission_denied")],
    ["quota", geminiError(400, "failed_precondition")],
    ["quota", geminiError(402, "payment_required")],
    ["quota", geminiError(429, "quota_exceeded")],
    ["model", geminiError(404, "not_found")],
    ["model", geminiError(404, "model_not_found")],
  ],
  compatible: [
    ["auth", { status: 401, body: { error: { code: 401, message: `Invalid API Key ${KEY}` } } }],
    ["model", openaiError(404, null, 'model "llama" not found, try pulling it first')],
  ],
};
