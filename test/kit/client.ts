import { EventEmitter, once } from "node:events";
import { type ClientOptions, WebSocket } from "ws";
import type { ClientMessage } from "../../src-shared/protocol/client";
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import type { ActionRequest, ServerMessage, StateMessage } from "../../src-shared/protocol/server";

type Of<Type> = Extract<ServerMessage, { type: Type }>;

/** Wins when it can, and otherwise passes or discards the last tile listed. */
export function plainMove({ possible_actions: actions }: ActionRequest): MjaiAction {
  const last = (type: string) => actions.findLast((action) => action.type === type);
  return last("hora") ?? last("dahai") ?? actions[actions.length - 1];
}

/** A script on `/ws`. Waiting for a message consumes it and every message before it. */
export class TestClient {
  readonly messages: ServerMessage[] = [];
  /** Gives the close code. */
  readonly closed: Promise<number>;
  private read = 0;
  private readonly news = new EventEmitter();

  private constructor(readonly socket: WebSocket) {
    socket.on("message", (data) => {
      this.messages.push(JSON.parse(data.toString()));
      this.news.emit("news");
    });
    socket.on("close", () => this.news.emit("news"));
    this.closed = new Promise((resolve) => socket.on("close", resolve));
  }

  static async connect(url: string, options?: ClientOptions): Promise<TestClient> {
    const client = new TestClient(new WebSocket(`${url.replace("http", "ws")}/ws`, options));
    await once(client.socket, "open");
    return client;
  }

  get welcome(): Of<"welcome"> {
    return this.latest("welcome");
  }

  get state(): StateMessage {
    return this.latest("state");
  }

  send(...messages: ClientMessage[]): void {
    for (const message of messages) this.socket.send(JSON.stringify(message));
  }

  async next<Type extends ServerMessage["type"]>(
    type: Type,
    holds = (_: Of<Type>): unknown => true,
  ): Promise<Of<Type>> {
    for (;;) {
      while (this.read < this.messages.length) {
        const message = this.messages[this.read++] as Of<Type>;
        if (message.type === type && holds(message)) return message;
      }
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error(`The socket closed before the awaited ${type}`);
      await once(this.news, "news");
    }
  }

  async hello(credentials: { token?: string; owner_token?: string } = {}): Promise<this> {
    this.send({ type: "hello", ...credentials });
    await this.next("welcome");
    await this.next("state");
    return this;
  }

  /** Sends something that the host should turn down, and gives the reason. */
  async refusal(message: unknown): Promise<string> {
    this.socket.send(JSON.stringify(message));
    return (await this.next("error")).message;
  }

  /** Returns the lobby's code. */
  async create(name: string): Promise<string> {
    this.send({ type: "create_lobby", name });
    return (await this.next("state", ({ lobby }) => lobby)).lobby?.code ?? "";
  }

  async join(code: string, name: string): Promise<void> {
    this.send({ type: "join_lobby", code, name });
    await this.next("state", ({ lobby }) => lobby);
  }

  async request(): Promise<ActionRequest> {
    return (await this.next("state", ({ game }) => game?.request)).game?.request as ActionRequest;
  }

  answer(request: ActionRequest, action: object = plainMove(request)): void {
    this.socket.send(JSON.stringify({ type: "action", request_id: request.request_id, action }));
  }

  /** Answers every request until the game is finished, and gives the final state. */
  async playOut(choose = plainMove): Promise<StateMessage> {
    for (let answered = 0; ; ) {
      const state = await this.next("state");
      const request = state.game?.request;
      if (state.lobby?.status === "finished") return state;
      if (!request || request.request_id === answered) continue;
      answered = request.request_id;
      this.answer(request, choose(request));
    }
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.closed;
  }

  private latest<Type extends ServerMessage["type"]>(type: Type): Of<Type> {
    const message = this.messages.findLast((candidate) => candidate.type === type);
    if (!message) throw new Error(`No ${type} has arrived`);
    return message as Of<Type>;
  }
}
