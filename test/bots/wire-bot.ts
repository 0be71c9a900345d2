import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import type { Host } from "../../src-main/host";
import type { BotError, Observation, RequestAction, ValidationResult } from "../../src-shared/protocol/bot";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import type { MjaiEvent } from "../../src-shared/protocol/mjai-event";
import type { ActionAck } from "../../src-shared/protocol/server";

export type Frame =
  | MjaiEvent
  | { type: "start_game"; id: number }
  | RequestAction
  | ActionAck
  | ValidationResult
  | BotError;
type Of<Type> = Frame & { type: Type };

/** An object is sent with the request's id, text as it is, and nothing for undefined. */
export type Policy = (request: RequestAction, bot: WireBot) => object | string | undefined;

const firstOf =
  (...types: string[]) =>
  ({ possible_actions: offers }: RequestAction): MjaiAction =>
    types.flatMap((type) => offers.findLast((offer) => offer.type === type) ?? [])[0];

export const tsumogiri = firstOf("dahai", "none");
export const greedy = firstOf(
  "hora",
  "ryukyoku",
  "ankan",
  "kakan",
  "daiminkan",
  "kita",
  "pon",
  "chi",
  "reach",
  "dahai",
);

export const observationOf = ({ observation }: RequestAction): Observation =>
  JSON.parse(Buffer.from(observation, "base64").toString());

/** A call on the owner's API. With a body it is a POST. */
export async function ownerCall<Result>(
  host: Pick<Host, "url" | "ownerToken">,
  path: string,
  body?: object,
): Promise<Result> {
  const response = await fetch(`${host.url}/api${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${host.ownerToken}` },
    body: JSON.stringify(body),
  });
  const json = await response.json();
  if (!response.ok) throw new Error((json as Error).message);
  return json as Result;
}

export async function newToken(host: Pick<Host, "url" | "ownerToken">, name: string, players = 4): Promise<string> {
  return (await ownerCall<{ token: string }>(host, "/bots/tokens", { name, players })).token;
}

/** A client of RiichiLab's protocol. Waiting for a frame consumes it and every frame before it. */
export class WireBot {
  readonly frames: Frame[] = [];
  readonly texts: string[] = [];
  readonly socket: WebSocket;
  /** Gives the close code. */
  readonly closed: Promise<number>;
  private read = 0;
  private readonly news = new EventEmitter();

  constructor(
    host: { url: string },
    path: "validate" | "ranked",
    token: string,
    public policy: Policy = () => undefined,
  ) {
    const headers = { Authorization: `Bearer ${token}` };
    this.socket = new WebSocket(`${host.url.replace("http", "ws")}/ws/${path}`, { headers });
    this.socket.on("message", (data) => {
      const frame: Frame = JSON.parse(data.toString());
      this.texts.push(data.toString());
      this.frames.push(frame);
      if (frame.type === "request_action") this.reply(frame, this.policy(frame, this));
      this.news.emit("news");
    });
    this.socket.on("error", () => {});
    this.socket.on("close", () => this.news.emit("news"));
    this.closed = new Promise((resolve) => this.socket.on("close", resolve));
  }

  all<Type extends Frame["type"]>(type: Type): Of<Type>[] {
    return this.frames.filter((frame): frame is Of<Type> => frame.type === type);
  }

  reply({ request_id }: RequestAction, reply: object | string | undefined): void {
    if (reply !== undefined)
      this.socket.send(typeof reply === "string" ? reply : JSON.stringify({ request_id, ...reply }));
  }

  async opened(): Promise<this> {
    await once(this.socket, "open");
    return this;
  }

  async next<Type extends Frame["type"]>(type: Type): Promise<Of<Type>> {
    for (;;) {
      while (this.read < this.frames.length) {
        const frame = this.frames[this.read++];
        if (frame.type === type) return frame as Of<Type>;
      }
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error(`The socket closed before the awaited ${type}`);
      await once(this.news, "news");
    }
  }
}
