/** A provider on loopback. */
import { once } from "node:events";
import { type IncomingHttpHeaders, type IncomingMessage, type ServerResponse, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { Provider } from "../../../src-shared/protocol/llm";
import { compatible, grok, openai } from "./chat-dialects";
import type { Heard, MockDialect, Wire } from "./dialect";
import { gemini } from "./gemini-dialect";

export const KEY = "sk-planted-7f3a9c1e5b2d8046";

const DIALECTS = { openai, grok, gemini, compatible };
const MODELS = { openai: "gpt-5.4-mini", grok: "grok-4.3", gemini: "gemini-3.5-flash-lite", compatible: "llama" };

export interface Call extends Heard {
  headers: IncomingHttpHeaders;
  body: unknown;
  /** By label, the id of each move. */
  menu: Map<string, number>;
  reference: number;
}

/** What the model writes, or a whole response. */
export type Script = (call: Call) => string | Wire | Promise<string | Wire>;

export const move = (action: unknown, say: string | null = null, sticker: string | null = null): string =>
  JSON.stringify({ action, say, sticker });

export const followsReference: Script = ({ reference }) => move(reference);

export const HANG_UP: Wire = { status: 0, body: "" };

export class MockProvider {
  /** The requests that were accepted. */
  readonly calls: Call[] = [];
  /** The errors for those that were not. */
  readonly rejected: Wire[] = [];
  script = followsReference;
  key = KEY;
  private readonly dialect: MockDialect;
  private readonly server = createServer((request, response) => this.serve(request, response));

  private constructor(readonly provider: Provider) {
    this.dialect = DIALECTS[provider]();
  }

  static async start(provider: Provider): Promise<MockProvider> {
    const mock = new MockProvider(provider);
    await once(mock.server.listen(0, "127.0.0.1"), "listening");
    return mock;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** For `add_ai`. */
  get settings() {
    const { provider, origin, key, dialect } = this;
    return { provider, model: MODELS[provider], api_key: key, base_url: `${origin}/${dialect.path.split("/")[1]}` };
  }

  /** The calls that offered a menu. */
  get turns(): Call[] {
    return this.calls.filter(({ menu }) => menu.size > 0);
  }

  close(): Promise<unknown> {
    return new Promise((resolve) => this.server.close(resolve).closeAllConnections());
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const sent = await json(request).catch(() => null);
    if (sent === null) return;
    const { status = 200, headers, body, stall } = await this.respond(request, sent);
    const text = typeof body === "string" ? body : JSON.stringify(body);
    if (status === HANG_UP.status) response.destroy();
    else if (stall) response.writeHead(status, headers).write(text.slice(0, text.length / 2));
    else response.writeHead(status, headers).end(text);
  }

  private async respond({ method, url, headers }: IncomingMessage, body: unknown): Promise<Wire> {
    const { dialect } = this;
    const isApi = method === "POST" && url === dialect.path && headers["content-type"] === "application/json";
    const error = isApi
      ? dialect.checkKey(headers, this.key) ?? dialect.check(body)
      : { status: 404, body: "Not found" };
    if (error) {
      this.rejected.push(error);
      return error;
    }
    const heard = dialect.hear(body);
    const lines = [...heard.turn.matchAll(/^(\d+):([^,\n]+)/gm)];
    const menu = new Map(lines.map(([, id, label]) => [label.replace(/^\d/, "discard $&"), Number(id)]));
    const call = { ...heard, headers, body, menu, reference: Number(/^Reference (\d+)/m.exec(heard.turn)?.[1] ?? 0) };
    this.calls.push(call);
    const reply = await this.script(call);
    return typeof reply === "string" ? dialect.answer(reply) : reply;
  }
}
