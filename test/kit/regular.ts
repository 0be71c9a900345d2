import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";
import type { AiType, ClientMessage } from "../../src-shared/protocol/client";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import type { ActionAck, ActionRequest, ServerMessage, StateMessage } from "../../src-shared/protocol/server";
import { plainMove } from "./client";

export interface Habits {
  /** Calls `answer` when the reply is due. The default is at once. */
  think?(answer: () => void, request: ActionRequest): void;
  onAck?(ack: ActionAck, sent: { action: MjaiAction; at: number }): void;
}

/** A player for long runs. Unlike a `TestClient` it keeps no history, plays by itself, and can come back. */
export class Regular {
  id = "";
  state: StateMessage | null = null;
  private token: string | null = null;
  private socket: WebSocket | null = null;
  private asked = 0;
  private sent = { action: { type: "none" } as MjaiAction, at: 0 };
  private refusal: string | null = null;
  private readonly news = new EventEmitter();

  constructor(private readonly habits: Habits = {}) {}

  async connect(url: string): Promise<this> {
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
    Object.assign(this, { socket, state: null, asked: 0, refusal: null });
    socket.on("open", () => this.send({ type: "hello", token: this.token }));
    socket.on("message", (data) => this.receive(JSON.parse(data.toString())));
    socket.on("error", () => {});
    socket.on("close", () => this.news.emit("news"));
    await this.until(() => true);
    return this;
  }

  send(...messages: ClientMessage[]): void {
    for (const message of messages) this.socket?.send(JSON.stringify(message));
  }

  /** Fails if the host refuses anything or the socket closes first. */
  async until(holds: (state: StateMessage) => unknown): Promise<StateMessage> {
    for (;;) {
      if (this.state && holds(this.state)) return this.state;
      if (this.refusal) throw new Error(this.refusal);
      if (this.socket?.readyState === WebSocket.CLOSED) throw new Error("The socket closed");
      await once(this.news, "news");
    }
  }

  finish(): Promise<StateMessage> {
    return this.until(({ lobby }) => lobby?.status === "finished");
  }

  async hangUp(): Promise<void> {
    const { socket } = this;
    if (!socket || socket.readyState === WebSocket.CLOSED) return;
    socket.close();
    await new Promise((resolve) => socket.once("close", resolve));
  }

  private receive(message: ServerMessage): void {
    if (message.type === "welcome") Object.assign(this, { id: message.player_id, token: message.token });
    else if (message.type === "action_ack") this.habits.onAck?.(message, this.sent);
    else if (message.type === "error") this.refusal = message.message;
    else if (message.type === "state") {
      this.state = message;
      const request = message.game?.request;
      if (request && request.request_id !== this.asked) this.consider(request);
    }
    this.news.emit("news");
  }

  private consider(request: ActionRequest): void {
    const { think = (answer: () => void) => answer() } = this.habits;
    const { socket } = this;
    this.asked = request.request_id;
    think(() => {
      const action = plainMove(request);
      this.sent = { action, at: performance.now() };
      socket?.send(JSON.stringify({ type: "action", request_id: request.request_id, action }));
    }, request);
  }
}

type Options = Omit<Extract<ClientMessage, { type: "set_options" }>, "type">;

/** Seats connected players in a new room, fills it with computer players, and waits for the deal. */
export async function deal(players: Regular[], options: Options, filler: AiType = "dummy"): Promise<void> {
  const [first, ...others] = players;
  first.send({ type: "create_lobby", name: "Ann" });
  const code = (await first.until(({ lobby }) => lobby)).lobby?.code ?? "";
  for (const other of others) other.send({ type: "join_lobby", code, name: "Ben" });
  await first.until(({ lobby }) => lobby?.players.length === players.length);
  for (let seat = players.length; seat < 4; seat++) first.send({ type: "add_ai", ai_type: filler });
  first.send({ type: "set_options", pace: "instant", ...options }, { type: "start_game" });
  await Promise.all(players.map((player) => player.until(({ game }) => game)));
}
