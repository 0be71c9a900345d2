import type { IncomingMessage } from "node:http";
import type { RawData, WebSocket } from "ws";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type CheckedMessage, clientMessageSchema } from "../../src-shared/protocol/client";
import { CLOSE_REPLACED, type ServerMessage, errorMessage } from "../../src-shared/protocol/server";
import { type Command, type Sender, runCommand } from "../lobby/commands";
import type { Client } from "../lobby/person";
import type { Rooms } from "../lobby/rooms";
import type { Cancel } from "../match/clock";
import { type Access, isLocal } from "./access";
import type { Limits } from "./limits";
import type { MessageGate } from "./message-gate";
import { admitIfReturning } from "./returning";
import type { Endpoint } from "./sockets";
import type { StatusFeed } from "./status";

interface ClientOptions {
  rooms: Rooms;
  access: Access;
  limits: Limits;
  status: StatusFeed;
}

function parseJson(data: RawData): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    throw new Refusal("host.notJson");
  }
}

function parseMessage(data: RawData, isBinary: boolean): CheckedMessage {
  if (isBinary) throw new Refusal("host.notJson");
  const parsed = clientMessageSchema.safeParse(parseJson(data));
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal("host.invalidMessage", { reason: path.length > 0 ? `${path.join(".")}: ${message}` : message });
}

/** One socket on `/ws`. */
class ClientConnection implements Client {
  private sender: Sender | null = null;
  private displaced = false;
  private readonly address: string;
  private readonly gate: MessageGate;
  private readonly greeted: Cancel;
  /** A command may have to wait for something, and those behind it must keep their order. */
  private backlog: Promise<void> = Promise.resolve();

  constructor(
    private readonly socket: WebSocket,
    private readonly request: IncomingMessage,
    private readonly options: ClientOptions,
  ) {
    this.address = options.limits.addressOf(request);
    this.gate = options.limits.messageGate(socket);
    this.greeted = options.limits.awaitHello(socket);
  }

  listen(): void {
    this.options.limits.watchPulse(this.socket);
    this.socket.on("message", (data, isBinary) => {
      if (this.gate.pass()) this.enqueue(() => this.handle(parseMessage(data, isBinary)));
    });
    this.socket.on("close", () => this.enqueue(() => this.signOut()));
  }

  send(message: ServerMessage): void {
    if (message.type === "action_ack" && message.status === "accepted") this.gate.refund();
    this.socket.send(JSON.stringify(message));
  }

  displace(): void {
    this.displaced = true;
    this.send(errorMessage(new Refusal("host.openedElsewhere")));
    this.socket.close(CLOSE_REPLACED);
  }

  private enqueue(task: () => void | Promise<void>): void {
    this.backlog = this.backlog.then(task).catch((error: unknown) => {
      if (!(error instanceof Refusal)) this.options.rooms.services.log.error({ err: error }, "A message failed");
      this.send(errorMessage(error instanceof Refusal ? error : new Refusal("host.internalError")));
    });
  }

  private handle(message: CheckedMessage): void | Promise<void> {
    if (this.displaced) return;
    if (message.type === "hello") return this.signIn(message.token ?? null, message.owner_token ?? null);
    if (!this.sender) throw new Refusal("host.helloFirst");
    return this.sender.isOwner ? runCommand(this.sender, message) : this.runWithinLimits(this.sender, message);
  }

  private async runWithinLimits(sender: Sender, command: Command): Promise<void> {
    const { rooms, wrongCodes } = this.options.limits;
    if (command.type === "create_lobby" || command.type === "play_from_here") rooms.spend(this.address);
    // A right code is refused too, or guessing could go on.
    if ("code" in command) wrongCodes.require(this.address);
    try {
      await runCommand(sender, command);
    } catch (error) {
      if (error instanceof Refusal && error.key === "host.noSuchLobby") wrongCodes.spend(this.address);
      throw error;
    }
  }

  /** With an owner's token that does not count, the sender is let in as a guest and told so. */
  private signIn(token: string | null, ownerToken: string | null): void {
    const { rooms, access, limits, status } = this.options;
    const isOwner = ownerToken !== null && access.isOwner(this.request, ownerToken);
    const { sessions } = rooms.services;
    if (!isOwner && !(token && sessions.find(token))) limits.sessions.spend(this.address);
    const session = sessions.open(token, isOwner);
    this.greeted();
    if (this.sender?.person.id !== session.id) this.signOut();
    this.send({ type: "welcome", player_id: session.id, token: session.token, name: session.name, is_owner: isOwner });
    status.subscribe(this, isOwner);
    this.sender = { person: rooms.connect(session, this), isOwner, rooms };
    if (ownerToken && !isOwner)
      throw new Refusal(isLocal(this.request) ? "host.wrongOwnerToken" : "host.ownerNotLocal");
  }

  private signOut(): void {
    this.options.status.unsubscribe(this);
    if (this.sender) this.options.rooms.disconnect(this.sender.person, this);
  }
}

export function clientEndpoint(options: ClientOptions): Endpoint {
  const endpoint: Endpoint = (socket, request) => new ClientConnection(socket, request, options).listen();
  endpoint.whenFull = (socket, request): void =>
    admitIfReturning(socket, options.rooms, () => {
      options.limits.count(socket);
      endpoint(socket, request);
    });
  return endpoint;
}
