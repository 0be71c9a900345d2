/** One seat's line to its model: the ping, the retries, the waits and the budget. */
import { randomUUID } from "node:crypto";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { CallFailure, KeylessSettings, Stop, TokenUsage } from "../../src-shared/protocol/llm";
import type { Clock } from "../match/clock";
import { Deadline } from "./deadline";
import { Meter } from "./meter";
import { backOff } from "./providers/back-off";
import type { Dialect, Parameters, Prompt } from "./providers/dialect";
import { DIALECTS, Endpoint, type Outcome, baseUrlOf, isFailure } from "./providers/endpoint";
import type { Failure, WireFailure } from "./providers/failure";

export interface Network {
  clock: Clock;
  fetch: typeof fetch;
}

interface Line {
  endpoint: Endpoint;
  parameters: Parameters;
}

const PING: Prompt = {
  system: "Reply in JSON.",
  history: [],
  turn: 'Reply with this JSON: {"action":0,"say":null,"sticker":null}',
};
const PING_MS = 15_000;
/** A local server may have to load its model first. */
const LOCAL_PING_MS = 60_000;
const MAX_BACK_OFFS = 5;

const WORTH_A_RETRY: CallFailure[] = ["rate_limit", "server", "network"];
const RETRY_WAIT_MS = 250;
/** Even a seat with no time limit does not keep its table waiting for as long as a provider likes. */
const MAX_RETRY_WAIT_MS = 60_000;
/** A retry with less time than this left would be paid for and never read. */
const LEAST_REPLY_MS = 500;
/** Low, so that a guess does not let a seat spend more than its budget. */
const BYTES_PER_TOKEN = 3;

/** For a server that reports no usage, and for a call that was given up but may still be billed. */
function guessUsage(sent: object, received: string): TokenUsage {
  const tokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
  return { input: tokens(JSON.stringify(sent)), cached: 0, output: tokens(received) };
}

/** An id that the provider no longer knows has no error of its own. */
const mayBeLostChain = ({ reason, status }: Failure): boolean =>
  (status === 400 || status === 404) && reason !== "auth" && reason !== "quota";

export class Model {
  readonly meter = new Meter();
  readonly baseUrl: string;
  private readonly dialect: Dialect;
  /** The way to the model, or the reason that there is none. */
  private line: Line | Stop = "no_key";
  private rest: { until: number; reason: CallFailure } | null = null;

  constructor(
    readonly settings: KeylessSettings,
    private readonly network: Network,
  ) {
    this.baseUrl = baseUrlOf(settings);
    this.dialect = DIALECTS[settings.provider];
  }

  /** Why no more calls are made, unless a key is entered again. */
  get stopped(): Stop | null {
    if (typeof this.line === "string") return this.line;
    return this.meter.spent >= (this.settings.token_budget ?? Number.POSITIVE_INFINITY) ? "budget" : null;
  }

  /** Why no call would be made now. */
  get unavailable(): CallFailure | null {
    const { rest } = this;
    return this.stopped ?? (rest && this.network.clock.now() < rest.until ? rest.reason : null);
  }

  /** Pings the model until it accepts a set of parameters, and keeps that. Throws a `Refusal` that names the cause. */
  async connect(key: string): Promise<void> {
    const { provider, model, thinking } = this.settings;
    const { dialect, network } = this;
    if (!key && provider !== "compatible") throw new Refusal("llm.refusal.needKey");
    const endpoint = new Endpoint(dialect, this.baseUrl, key, network.fetch);
    const effort = dialect.effort(model, thinking);
    let parameters: Parameters = {
      effort,
      format: "json_schema",
      limitField: dialect.limitField,
      cacheKey: randomUUID(),
    };
    for (let step = 0; ; step++) {
      const deadline = new Deadline(network.clock, provider === "compatible" ? LOCAL_PING_MS : PING_MS);
      const outcome = await this.call({ endpoint, parameters }, PING, deadline);
      deadline.end();
      if (!isFailure(outcome)) break;
      const next: Parameters | null = step < MAX_BACK_OFFS ? backOff(parameters, outcome, model) : null;
      if (!next) {
        const facts = { model: endpoint.redact(model), address: endpoint.redact(this.baseUrl) };
        throw new Refusal(`llm.failure.${outcome.reason}`, facts);
      }
      parameters = next;
    }
    this.line = { endpoint, parameters };
    this.rest = null;
  }

  /** Forgets the key. */
  disconnect(): void {
    this.line = "no_key";
  }

  async ask(prompt: Prompt, deadline: Deadline, onLostChain?: () => void): Promise<Outcome> {
    let sent = prompt;
    let outcome = await this.attempt(sent, deadline);
    if (isFailure(outcome) && prompt.chain && mayBeLostChain(outcome)) {
      onLostChain?.();
      sent = { ...prompt, chain: null };
      outcome = await this.attempt(sent, deadline);
    }
    if (isFailure(outcome) && WORTH_A_RETRY.includes(outcome.reason) && !this.unavailable)
      outcome = await this.retry(outcome, sent, deadline);
    if (isFailure(outcome)) this.heed(outcome);
    return outcome;
  }

  private async retry(failure: Failure, prompt: Prompt, deadline: Deadline): Promise<Outcome> {
    const wait = failure.retryAfterMs ?? RETRY_WAIT_MS;
    if (deadline.signal.aborted || wait > Math.min(MAX_RETRY_WAIT_MS, deadline.remaining - LEAST_REPLY_MS))
      return failure;
    await deadline.wait(wait);
    return deadline.signal.aborted ? failure : this.attempt(prompt, deadline);
  }

  private heed({ reason, retryAfterMs }: Failure): void {
    if (reason === "auth" || reason === "quota" || reason === "model") this.line = reason;
    else if (retryAfterMs) this.rest = { until: this.network.clock.now() + retryAfterMs, reason };
  }

  private async attempt(prompt: Prompt, deadline: Deadline): Promise<Outcome> {
    const { line, unavailable } = this;
    if (typeof line === "string") return { reason: line };
    if (unavailable) return { reason: unavailable };
    return deadline.signal.aborted ? { reason: "timeout" } : this.call(line, prompt, deadline);
  }

  private async call(
    { endpoint, parameters }: Line,
    prompt: Prompt,
    deadline: Deadline,
  ): Promise<Outcome<WireFailure>> {
    const request = this.dialect.write(this.settings.model, prompt, parameters);
    const sentAt = deadline.elapsed;
    const outcome = await endpoint.post(request, deadline.signal);
    if (isFailure(outcome)) this.meter.countCall(outcome.reason === "timeout" ? guessUsage(request.body, "") : null);
    else {
      this.meter.countCall(outcome.usage ?? guessUsage(request.body, outcome.text));
      this.meter.countLatency(deadline.elapsed - sentAt);
    }
    return outcome;
  }
}
