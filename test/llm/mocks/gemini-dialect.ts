import { z } from "zod";
import { type MockDialect, type Wire, firstIssue } from "./dialect";

const requestSchema = z
  .object({
    model: z.string(),
    system_instruction: z.string().min(1),
    input: z.string().min(1),
    store: z.boolean(),
    previous_interaction_id: z.string().optional(),
    generation_config: z.object({ thinking_level: z.string().optional(), max_output_tokens: z.number() }).strict(),
    response_format: z
      .object({ type: z.literal("text"), mime_type: z.literal("application/json"), schema: z.object({}).optional() })
      .strict()
      .optional(),
  })
  .strict();

export type GeminiRequest = z.infer<typeof requestSchema>;

const USUAL = ["low", "medium", "high"];
export const GEMINI_MODELS: Record<string, string[]> = {
  "gemini-3.5-flash-lite": ["minimal", ...USUAL],
  "gemini-3.6-flash": ["minimal", ...USUAL],
  "gemini-3.7-flash": USUAL,
  "gemini-2.5-pro": USUAL,
  "next-plain": [],
};

export const geminiError = (status: number, code: string, message = ""): Wire => ({
  status,
  body: { error: { code, message } },
});

export const LOST_CHAIN = geminiError(400, "invalid_request", "Request contains an invalid argument.");

export const WRONG_GEMINI_KEY: Wire = {
  status: 400,
  body: [
    {
      error: {
        code: 400,
        message: "API key not valid. Please pass a valid API key.",
        status: "INVALID_ARGUMENT",
        details: [{ reason: "API_KEY_INVALID" }],
      },
    },
  ],
};

export const THOUGHT = { type: "thought", signature: "…", content: [{ type: "text", text: '{"action":1}' }] };

/** Its id is not one that can be chained to. */
export const interaction = (status: string, steps?: object[], id = "v1_unusable"): Wire => ({
  body: {
    id,
    status,
    steps,
    usage: { total_input_tokens: 62, total_cached_tokens: 7, total_output_tokens: 171, total_thought_tokens: 297 },
  },
});

export const modelOutput = (...texts: string[]): object => ({
  type: "model_output",
  content: texts.map((text) => ({ type: "text", text })),
});

export function gemini(): MockDialect {
  const stored = new Set<string>();
  return {
    path: "/v1beta/interactions",
    checkKey: (headers, key) =>
      headers["x-goog-api-key"] === key && !headers.authorization ? undefined : WRONG_GEMINI_KEY,
    check(body) {
      const parsed = requestSchema.safeParse(body);
      if (!parsed.success) return geminiError(400, "parameter_unknown", firstIssue(parsed.error));
      const { model, previous_interaction_id: previous, generation_config } = parsed.data;
      const level = generation_config.thinking_level;
      if (!GEMINI_MODELS[model]) return geminiError(404, "model_not_found");
      if (level && !GEMINI_MODELS[model].includes(level))
        return geminiError(400, "invalid_request", "Thinking level is not supported for this model.");
      return previous === undefined || stored.has(previous) ? undefined : LOST_CHAIN;
    },
    hear(body) {
      const { system_instruction, input } = body as GeminiRequest;
      return { system: system_instruction, turn: input };
    },
    answer(text) {
      const id = `v1_${stored.size}`;
      stored.add(id);
      return interaction("completed", [THOUGHT, modelOutput(text.slice(0, 5), text.slice(5))], id);
    },
  };
}
