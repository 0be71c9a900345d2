/** Ollama, llama.cpp, LM Studio and the like. */
import { CHAT_COMPLETIONS, messagesOf, parameterFields } from "./chat-completions";
import type { Dialect } from "./dialect";

const OUTPUT_LIMIT = 1024;

export const compatible: Dialect = {
  ...CHAT_COMPLETIONS,
  // Ollama does not know the newer name, and would run without a limit.
  limitField: "max_tokens",
  effort: (_model, level) => (level === "minimal" ? "none" : level),
  write: (model, prompt, parameters) => ({
    headers: {},
    body: { model, messages: messagesOf(prompt), ...parameterFields(parameters, OUTPUT_LIMIT) },
  }),
};
