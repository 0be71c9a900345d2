/** What OpenAI, Grok and the local servers have in common. */
import { z } from "zod";
import { type Completion, type Dialect, type Parameters, type Prompt, REPLY_SCHEMA } from "./dialect";
import { tokenCount } from "./token-count";

const FORMATS = {
  json_schema: { type: "json_schema", json_schema: { name: "move", strict: true, schema: REPLY_SCHEMA } },
  json_object: { type: "json_object" },
};

const UNFINISHED = ["length", "content_filter", "tool_calls", "function_call"];

const replySchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }).nullish(),
    }),
  ),
  usage: z
    .object({
      prompt_tokens: tokenCount,
      completion_tokens: tokenCount,
      prompt_tokens_details: z.object({ cached_tokens: tokenCount }).nullish(),
      completion_tokens_details: z.object({ reasoning_tokens: tokenCount }).nullish(),
    })
    .nullish(),
});

/** `lasting` writes the content of the messages that every later request will repeat. */
export function messagesOf(
  { system, history, turn }: Prompt,
  lasting: (text: string) => unknown = (text) => text,
): { role: string; content: unknown }[] {
  return [
    { role: "system", content: lasting(system) },
    ...history.flatMap(({ stub, reply }) => [
      { role: "user", content: lasting(stub) },
      { role: "assistant", content: reply },
    ]),
    { role: "user", content: turn },
  ];
}

/** No temperature, penalty or stop sequence is ever sent: reasoning models refuse them. */
export function parameterFields({ effort, format, limitField }: Parameters, limit: number): object {
  return {
    [limitField]: limit,
    reasoning_effort: effort ?? undefined,
    response_format: format ? FORMATS[format] : undefined,
  };
}

export function readCompletion(json: unknown, { reasoningApart } = { reasoningApart: false }): Completion | null {
  const parsed = replySchema.safeParse(json);
  if (!parsed.success) return null;
  const { choices, usage } = parsed.data;
  const choice = choices.at(0);
  const reasoning = (reasoningApart && usage?.completion_tokens_details?.reasoning_tokens) || 0;
  return {
    text: choice?.message?.refusal ? "" : choice?.message?.content ?? "",
    finished: !UNFINISHED.includes(choice?.finish_reason ?? ""),
    usage: usage
      ? {
          input: usage.prompt_tokens,
          cached: usage.prompt_tokens_details?.cached_tokens ?? 0,
          output: usage.completion_tokens + reasoning,
        }
      : null,
  };
}

export const CHAT_COMPLETIONS = {
  version: "v1",
  path: "chat/completions",
  limitField: "max_completion_tokens",
  authorize: (key) => ({ Authorization: `Bearer ${key}` }),
  read: (json) => readCompletion(json),
} satisfies Partial<Dialect>;
