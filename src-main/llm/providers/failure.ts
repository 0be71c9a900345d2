/** Reads every provider's errors. Their own words can quote the key, so only our reason for them is ever shown. */
import { z } from "zod";
import type { CallFailure } from "../../../src-shared/protocol/llm";
import { parseJson } from "../json";

/** What can come of a call that is made. */
export type WireFailure = Exclude<CallFailure, "budget" | "no_key">;

export interface Failure<Reason = CallFailure> {
  reason: Reason;
  status?: number;
  retryAfterMs?: number;
  /** The provider's words, in lower case and without spaces or punctuation. They are only for matching. */
  signs?: string;
}

const word = z.union([z.string(), z.number()]).nullish().catch(null);
const details = z.object({ message: word, code: word, type: word, param: word });
const envelope = z.object({ code: word, error: z.union([z.string(), details]) });
const errorSchema = z.union([envelope, z.tuple([envelope]).transform(([only]) => only)]);

/** xAI says `reasoningEffort` where OpenAI says `reasoning_effort`. */
export const squash = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, "");

const WRONG_KEY = /incorrectapikey|invalidapikey|apikeynotvalid|apikeyinvalid|apikeyexpired/;
const OUT_OF_CREDIT =
  /insufficientquota|creditbalanceexhausted|spendlimitexceeded|usagelimitexceeded|availablecredits|failedprecondition|paymentrequired/;
const UNUSABLE_MODEL = /modelnotfound|v1responses|notachatmodel/;
const TOO_LONG = /exceedcontextsize|contextlength/;

/** `code` is null when the body was not an error in JSON. */
function reasonFor(status: number, signs: string, code: string | null): WireFailure {
  if (status === 408 || status === 409 || status >= 500) return "server";
  // Gemini's short waits mention a quota too, so its daily one is known by the code alone.
  if (status === 402 || OUT_OF_CREDIT.test(signs) || code === "quota_exceeded") return "quota";
  if (status === 403 && signs.includes("credit")) return "quota";
  if (status === 401 || status === 403 || WRONG_KEY.test(signs)) return "auth";
  if (status === 429) return "rate_limit";
  if (UNUSABLE_MODEL.test(signs)) return "model";
  // A web server that is no provider has no error of this shape, and names no model.
  if (status === 404) return code !== null || signs.includes("model") ? "model" : "address";
  if (status === 400 || status === 422) return TOO_LONG.test(signs) ? "too_long" : "bad_request";
  return status === 413 ? "too_long" : "address";
}

function retryAfter(headers: Headers): number | undefined {
  const text = headers.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now(),
  ];
  const wait = waits.find(Number.isFinite);
  return wait && Math.max(0, wait);
}

export function readFailure({ status, headers }: Response, body: string): Failure<WireFailure> {
  const { code, error = body } = errorSchema.safeParse(parseJson(body)).data ?? {};
  const fields = typeof error === "string" ? { message: error, code } : error;
  const signs = squash(Object.values(fields).join(" "));
  const reason = reasonFor(status, signs, error === body ? null : String(fields.code));
  return { reason, status, signs, retryAfterMs: retryAfter(headers) };
}
