/** The one transport, and the only object that holds a key. */
import { Refusal } from "../../../src-shared/i18n/refusal";
import { type CallFailure, type LlmSettings, PROVIDER_URLS, type Provider } from "../../../src-shared/protocol/llm";
import { parseJson } from "../json";
import { compatible } from "./compatible";
import type { Completion, Dialect, WireRequest } from "./dialect";
import { type Failure, type WireFailure, readFailure } from "./failure";
import { gemini } from "./gemini";
import { grok } from "./grok";
import { openai } from "./openai";

export const DIALECTS: Record<Provider, Dialect> = { openai, grok, gemini, compatible };

const MAX_BODY_BYTES = 1024 * 1024;
/** Anything shorter is a placeholder for a local server, and would be found inside ordinary words. */
const SHORTEST_SECRET = 8;

export type Outcome<Reason = CallFailure> = Completion | Failure<Reason>;
export const isFailure = <Reason>(outcome: Outcome<Reason>): outcome is Failure<Reason> => "reason" in outcome;

/** With its version and without a final slash. A refusal does not quote the address, which may hold a secret. */
export function baseUrlOf({ provider, base_url }: Pick<LlmSettings, "provider" | "base_url">): string {
  const text = base_url || PROVIDER_URLS[provider];
  if (!text) throw new Refusal("llm.refusal.needAddress");
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash)
    throw new Refusal("llm.refusal.badAddress");
  const path = url.pathname.replace(/\/+$/, "");
  return url.origin + (/\/v\d\w*(\/|$)/.test(path) ? path : `${path}/${DIALECTS[provider].version}`);
}

/** Empty for a body over the limit. */
async function textOf({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= MAX_BODY_BYTES; size += chunks[chunks.length - 1].length) {
    const chunk = (await reader?.read())?.value;
    if (!chunk) return Buffer.concat(chunks).toString();
    chunks.push(chunk);
  }
  await reader?.cancel();
  return "";
}

const isRedirect = (error: unknown): boolean =>
  error instanceof Error && error.cause instanceof Error && error.cause.message === "unexpected redirect";

/** A reply is JSON, where any character may be written as an escape. */
function anySpelling(key: string): RegExp {
  const codes = [...Buffer.from(key)].map((code) => code.toString(16));
  return new RegExp(codes.map((code) => String.raw`(?:\\u00${code}|\\?\x${code})`).join(""), "gi");
}

/** A key and the address that it was entered for. */
export class Endpoint {
  // Private to the language, so that no logger or serialiser can come upon it.
  readonly #key: string;

  constructor(
    private readonly dialect: Dialect,
    private readonly baseUrl: string,
    key: string,
    private readonly send: typeof fetch,
  ) {
    this.#key = key;
  }

  /** Never throws: an error of `fetch` may quote a header. */
  async post({ headers, body }: WireRequest, signal: AbortSignal): Promise<Outcome<WireFailure>> {
    const { dialect, send } = this;
    try {
      const response = await send(`${this.baseUrl}/${dialect.path}`, {
        method: "POST",
        headers: { "Content-Type": "application/json", ...headers, ...(this.#key && dialect.authorize(this.#key)) },
        body: JSON.stringify(body),
        // Node would carry Gemini's key header along to another site.
        redirect: "error",
        signal,
      });
      const text = await textOf(response);
      if (!response.ok) return readFailure(response, text);
      const completion = dialect.read(parseJson(text));
      if (!completion) return { reason: "address", status: response.status };
      return { ...completion, text: this.redact(completion.text) };
    } catch (error) {
      if (signal.aborted) return { reason: "timeout" };
      return { reason: isRedirect(error) ? "redirect" : "network" };
    }
  }

  /** For a server that echoes what it was sent. */
  redact(text: string): string {
    return this.#key.length < SHORTEST_SECRET ? text : text.replace(anySpelling(this.#key), "[key]");
  }
}
