/** Gemini Interactions, which keeps the conversation itself: a turn names the one before it. */
import { z } from "zod";
import { type Completion, type Dialect, type Prompt, REPLY_SCHEMA, type WireRequest, outputLimit } from "./dialect";
import { tokenCount } from "./token-count";

const TAKES_MINIMAL = ["gemini-3-flash-preview", "gemini-3.5-flash", "gemini-3.5-flash-lite", "gemini-3.6-flash"];

const JSON_TEXT = { type: "text", mime_type: "application/json" };
const FORMATS = { json_schema: { ...JSON_TEXT, schema: REPLY_SCHEMA }, json_object: JSON_TEXT };

const blocks = z.array(z.object({ type: z.string(), text: z.string().nullish() }));

const replySchema = z.object({
  id: z.string().nullish(),
  status: z.string(),
  steps: z.array(z.object({ type: z.string(), content: blocks.catch([]) })).nullish(),
  usage: z
    .object({
      total_input_tokens: tokenCount,
      total_cached_tokens: tokenCount,
      total_output_tokens: tokenCount,
      total_thought_tokens: tokenCount,
    })
    .nullish(),
});

/** A new chain opens with one string. Replaying the history as steps would oblige us to resend the model's thoughts. */
function inputOf({ history, turn, chain }: Prompt): string {
  if (chain || history.length === 0) return turn;
  return ["Earlier turns:", ...history.map(({ stub, reply }) => `${stub}\nYou: ${reply}`), "Now:", turn].join("\n");
}

export const gemini: Dialect = {
  version: "v1beta",
  path: "interactions",
  limitField: "max_tokens",
  effort: (model, level) => (level === "minimal" && !TAKES_MINIMAL.includes(model) ? "low" : level),
  authorize: (key) => ({ "x-goog-api-key": key }),
  write: (model, prompt, { effort, format }): WireRequest => ({
    headers: {},
    body: {
      model,
      system_instruction: prompt.system,
      input: inputOf(prompt),
      store: prompt.chain !== undefined,
      previous_interaction_id: prompt.chain ?? undefined,
      // Gemini thinks even when no level is named.
      generation_config: { thinking_level: effort ?? undefined, max_output_tokens: outputLimit(effort ?? "low") },
      response_format: format ? FORMATS[format] : undefined,
    },
  }),
  read(json): Completion | null {
    const parsed = replySchema.safeParse(json);
    if (!parsed.success) return null;
    const { id, status, steps, usage } = parsed.data;
    const output = (steps ?? []).flatMap(({ type, content }) => (type === "model_output" ? content : []));
    const text = output.map((block) => (block.type === "text" && block.text) || "").join("");
    const finished = status === "completed";
    return {
      text,
      finished,
      id: (finished && text && id) || undefined,
      usage: usage
        ? {
            input: usage.total_input_tokens,
            cached: usage.total_cached_tokens,
            output: usage.total_output_tokens + usage.total_thought_tokens,
          }
        : null,
    };
  },
};
