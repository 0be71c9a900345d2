import type { Parameters } from "./dialect";
import { type Failure, squash } from "./failure";

/** One step away from the parameter that a provider complained of. Null if it names none that can give way. */
export function backOff(parameters: Parameters, failure: Failure, model: string): Parameters | null {
  const { effort, format, limitField, cacheKey } = parameters;
  if (failure.reason !== "bad_request") return null;
  const { signs: words = "" } = failure;
  // An error may quote the model's name, and that is no complaint about thinking.
  const signs = /think/i.test(model) ? words.replaceAll(squash(model), "") : words;
  if (effort && /effort|think|reasoningvalue/.test(signs))
    return { ...parameters, effort: effort === "low" ? null : "low" };
  if (format && /responseformat|schema|jsonobject/.test(signs))
    return { ...parameters, format: format === "json_schema" ? "json_object" : null };
  if (/max(completion)?tokens/.test(signs))
    return { ...parameters, limitField: limitField === "max_tokens" ? "max_completion_tokens" : "max_tokens" };
  return cacheKey && signs.includes("promptcache") ? { ...parameters, cacheKey: null } : null;
}
