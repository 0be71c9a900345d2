import { CHAT_COMPLETIONS, messagesOf, parameterFields } from "./chat-completions";
import { type Dialect, type Parameters, type WireRequest, outputLimit } from "./dialect";

/** The least reasoning that each family takes, or null if it has no such parameter. Any other id gets `low`. */
const LEAST_EFFORT: [RegExp, Parameters["effort"]][] = [
  [/^gpt-(3\.5|4)/, null],
  [/^gpt-5(-mini|-nano)?(-\d[\d-]*)?$/, "minimal"],
  [/^gpt-(5\.[1-6](?!\d)|6-sol|6-luna)/, "none"],
];

/** From gpt-5.6 on, the automatic breakpoint would pay to cache the live turn, which is never sent again. */
function cachesByBreakpoints(model: string): boolean {
  const [, major = 0, minor = 0] = /^gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
  return Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
}

const EXPLICIT = { mode: "explicit" };
const withBreakpoint = (text: string): object[] => [{ type: "text", text, prompt_cache_breakpoint: EXPLICIT }];

export const openai: Dialect = {
  ...CHAT_COMPLETIONS,
  effort(model, level): Parameters["effort"] {
    const [, least = "low"] = LEAST_EFFORT.find(([family]) => family.test(model)) ?? [];
    return level === "minimal" || least === null ? least : level;
  },
  write(model, prompt, parameters): WireRequest {
    const marked = parameters.cacheKey !== null && cachesByBreakpoints(model);
    const body = {
      model,
      messages: messagesOf(prompt, marked ? withBreakpoint : undefined),
      ...parameterFields(parameters, outputLimit(parameters.effort)),
      prompt_cache_key: parameters.cacheKey ?? undefined,
      prompt_cache_options: marked ? EXPLICIT : undefined,
    };
    return { headers: {}, body };
  },
};
