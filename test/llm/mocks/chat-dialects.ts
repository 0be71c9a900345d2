/** OpenAI, xAI and the local servers. */
import { z } from "zod";
import { type MockDialect, type Wire, firstIssue } from "./dialect";

const explicit = z.object({ mode: z.literal("explicit") }).strict();
const part = z.object({ type: z.literal("text"), text: z.string(), prompt_cache_breakpoint: explicit.optional() });
const strictSchema = z
  .object({ additionalProperties: z.literal(false), required: z.string().array(), properties: z.record(z.unknown()) })
  .refine(({ required, properties }) => required.join() === Object.keys(properties).join(), "All must be required");

const requestSchema = z
  .object({
    model: z.string(),
    messages: z
      .object({ role: z.enum(["system", "user", "assistant"]), content: z.string().min(1).or(part.strict().array()) })
      .strict()
      .array()
      .min(2),
    max_tokens: z.number().optional(),
    max_completion_tokens: z.number().optional(),
    reasoning_effort: z.string().optional(),
    prompt_cache_key: z.string().optional(),
    prompt_cache_options: explicit.optional(),
    response_format: z
      .union([
        z.object({ type: z.literal("json_object") }).strict(),
        z.object({
          type: z.literal("json_schema"),
          json_schema: z.object({ name: z.string(), strict: z.literal(true), schema: strictSchema }),
        }),
      ])
      .optional(),
  })
  .strict();

export type ChatRequest = z.infer<typeof requestSchema>;

export const textOf = ({ content }: ChatRequest["messages"][number]): string =>
  typeof content === "string" ? content : content.map(({ text }) => text).join("");

export const openaiError = (status: number, code: string | null, message = "", more: object = {}): Wire => ({
  status,
  body: { error: { message, type: "invalid_request_error", param: null, code, ...more } },
});

export const grokError = (status: number, error: string): Wire => ({
  status,
  body: { code: "invalid-argument", error },
});

export const USAGE = {
  prompt_tokens: 2100,
  completion_tokens: 24,
  prompt_tokens_details: { cached_tokens: 1920 },
  completion_tokens_details: { reasoning_tokens: 10 },
};

export const completion = (
  message: object,
  finish_reason: string | null = "stop",
  usage: object | null = USAGE,
): Wire => ({
  body: {
    choices: [{ index: 0, finish_reason, message: { role: "assistant", ...message } }],
    usage: usage ?? undefined,
  },
});

function dialect(error: (message: string) => Wire, own: (request: ChatRequest) => Wire | undefined) {
  return {
    path: "/v1/chat/completions",
    check(body: unknown) {
      const parsed = requestSchema.safeParse(body);
      if (!parsed.success) return error(firstIssue(parsed.error));
      const { messages, response_format } = parsed.data;
      const roles = messages.map(({ role }) => role[0]).join("");
      if (!/^s(ua)*u$/.test(roles)) return error("Roles must alternate");
      if (response_format && !messages.some((message) => /json/i.test(textOf(message))))
        return error("'messages' must contain the word 'json'");
      return own(parsed.data);
    },
    hear(body: unknown) {
      const texts = (body as ChatRequest).messages.map(textOf);
      return { system: texts[0], turn: texts[texts.length - 1] };
    },
  };
}

const hasCacheFields = ({ prompt_cache_key, prompt_cache_options, messages }: ChatRequest): boolean =>
  Boolean(prompt_cache_key || prompt_cache_options) || messages.some(({ content }) => typeof content !== "string");

const USUAL = ["low", "medium", "high"];

/** The reasoning efforts that each model takes. The "next" models are ones that the product has never heard of. */
export const OPENAI_MODELS: Record<string, string[]> = {
  "gpt-3.5-turbo": [],
  "gpt-4o-mini": [],
  "gpt-4.1": [],
  o3: USUAL,
  "o4-mini": USUAL,
  "gpt-5": ["minimal", ...USUAL],
  "gpt-5-nano-2025-08-07": ["minimal", ...USUAL],
  "gpt-5.4-mini": ["none", ...USUAL],
  "gpt-5.6": ["none", ...USUAL],
  "gpt-6-luna": ["none", ...USUAL],
  "gpt-6-astra": USUAL,
  "next-plain": [],
};

export const openai = (): MockDialect => ({
  ...dialect(
    (message) => openaiError(400, null, message),
    (request) => {
      const { model, reasoning_effort: effort, response_format } = request;
      const efforts = OPENAI_MODELS[model];
      if (model.endsWith("-pro")) return openaiError(404, null, "This model is only supported in v1/responses.");
      if (!efforts) return openaiError(404, "model_not_found", `The model ${model} does not exist`);
      if (request.max_tokens || !request.max_completion_tokens)
        return openaiError(400, "unsupported_parameter", "Use 'max_completion_tokens'.", { param: "max_tokens" });
      if (effort && efforts.length === 0)
        return openaiError(400, null, "Unrecognized request argument supplied: reasoning_effort");
      if (effort && !efforts.includes(effort))
        return openaiError(400, "unsupported_value", "Unsupported value.", { param: "reasoning_effort" });
      if (model === "gpt-3.5-turbo" && response_format?.type === "json_schema")
        return openaiError(400, "unsupported_value", "Not supported with this model.", { param: "response_format" });
      if (request.prompt_cache_options && !/^gpt-(5\.6|6)/.test(model))
        return openaiError(400, "unsupported_parameter", "Unsupported.", { param: "prompt_cache_options" });
      return undefined;
    },
  ),
  checkKey: ({ authorization }, key) =>
    authorization === `Bearer ${key}`
      ? undefined
      : openaiError(401, "invalid_api_key", `Incorrect API key provided: ${authorization}`),
  answer: (content) => completion({ content, refusal: null }),
});

export const GROK_MODELS: Record<string, string[]> = {
  "grok-4.3": ["none", ...USUAL],
  "grok-4.3-fast": ["none", ...USUAL],
  "grok-4.3-non-reasoning": [],
  "grok-4.5": USUAL,
  "grok-3-mini": ["low", "high"],
  "grok-3": [],
  "grok-4-0709": [],
  "grok-4.20-beta": [],
  "grok-4.30": USUAL,
  "grok-build-0.1": [],
  "grok-code-fast-1": [],
  "next-plain": [],
};

export const grok = (): MockDialect => ({
  ...dialect(
    (message) => grokError(400, message),
    (request) => {
      const { model, reasoning_effort: effort } = request;
      const efforts = GROK_MODELS[model];
      if (!efforts) return grokError(404, `The model ${model} does not exist`);
      if (hasCacheFields(request) || request.max_tokens) return grokError(400, "Argument not supported");
      if (effort && efforts.length === 0)
        return grokError(400, `Model ${model} does not support parameter reasoningEffort.`);
      return effort && !efforts.includes(effort) ? grokError(400, "Invalid reasoning effort.") : undefined;
    },
  ),
  checkKey: ({ authorization }, key) =>
    authorization === `Bearer ${key}` ? undefined : grokError(400, `Incorrect API key provided: ${authorization}`),
  answer: (content) => completion({ content, reasoning_content: '{"action":1}' }, "end_turn"),
});

/** The model's name picks the server's habits. */
export const compatible = (): MockDialect => ({
  ...dialect(
    (message) => ({ status: 400, body: { error: { code: 400, message, type: "invalid_request_error" } } }),
    (request) => {
      const { model, response_format: format, reasoning_effort: effort } = request;
      const refuse = (error: string): Wire => ({ status: 400, body: { error } });
      if (model === "not-pulled") return openaiError(404, null, `model "${model}" not found, try pulling it first`);
      if (hasCacheFields(request)) return refuse("Unknown field");
      if (model === "newer-limit") return request.max_tokens ? refuse("'max_tokens' is not supported") : undefined;
      if (!request.max_tokens) return refuse("This would run without a limit");
      if (model.startsWith("plain") && format) return refuse(`${model}: 'response_format.type' must be 'text'`);
      return model === "plainest" && effort ? refuse(`"${model}" does not support thinking`) : undefined;
    },
  ),
  checkKey: ({ authorization }, key) =>
    authorization === (key ? `Bearer ${key}` : undefined)
      ? undefined
      : { status: 401, body: { error: { code: 401, message: "Invalid API Key", type: "authentication_error" } } },
  answer: (content) => completion({ content }, "stop", null),
});
