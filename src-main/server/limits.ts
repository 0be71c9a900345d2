/** What one connection or one address may take of the host. */
import type { IncomingMessage, Server } from "node:http";
import type { Socket } from "node:net";
import proxyAddress from "proxy-addr";
import type { WebSocket } from "ws";
import { Refusal } from "../../src-shared/i18n/refusal";
import { CLOSE_FULL, CLOSE_POLICY } from "../../src-shared/protocol/server";
import { every } from "../load/steady-clock";
import { type Cancel, type Clock, systemClock } from "../match/clock";
import { MessageGate, dismiss } from "./message-gate";
import { AddressCount, AddressRate } from "./per-address";
import type { Settings } from "./settings";
import { TokenBucket } from "./token-bucket";

/** Besides its WebSocket, a browser holds a few connections for the page's files. */
const STREAMS_PER_SOCKET = 4;
const KEEP_ALIVE_MS = 30_000;
const DROPS_FORGIVEN_PER_SECOND = 10;

export const HOST_FULL = new Refusal("limits.full", undefined, "busy");

export function dismissAsFull(socket: WebSocket): void {
  dismiss(socket, CLOSE_FULL, HOST_FULL);
}

export class Limits {
  readonly rooms: AddressRate;
  readonly wrongCodes: AddressRate;
  readonly sessions: AddressRate;
  readonly requests: AddressRate;
  private readonly sockets = new Set<WebSocket>();
  private readonly socketsByAddress: AddressCount;

  /** Deadlines run on `clock`. Rates refill in real time, since clients go on sending through a stall. */
  constructor(
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    this.rooms = new AddressRate(systemClock, settings.TENBOU_LOBBIES_PER_MINUTE, "limits.tooManyLobbies");
    this.wrongCodes = new AddressRate(systemClock, settings.TENBOU_WRONG_CODES_PER_MINUTE, "limits.tooManyCodes");
    this.sessions = new AddressRate(systemClock, settings.TENBOU_SESSIONS_PER_MINUTE, "limits.tooManySessions");
    this.requests = new AddressRate(systemClock, settings.TENBOU_REQUESTS_PER_MINUTE, "limits.tooManyRequests");
    this.socketsByAddress = new AddressCount(settings.TENBOU_MAX_CONNECTIONS_PER_IP);
  }

  get connections(): number {
    return this.sockets.size;
  }

  /** `X-Forwarded-For` is believed only as far as trusted proxies wrote it. */
  addressOf(request: IncomingMessage): string {
    return proxyAddress(request, this.settings.TENBOU_TRUSTED_PROXIES);
  }

  /** Bounds the TCP connections, which may never get as far as a request. */
  guard(server: Server): void {
    const { TENBOU_MAX_CONNECTIONS, TENBOU_MAX_CONNECTIONS_PER_IP, TENBOU_TRUSTED_PROXIES, TENBOU_HELLO_TIMEOUT } =
      this.settings;
    // Past the limit on WebSockets there must still be room to say so.
    const streamsFor = (sockets: number): number => sockets * STREAMS_PER_SOCKET + 64;
    const streams = new AddressCount(streamsFor(TENBOU_MAX_CONNECTIONS_PER_IP));
    server.maxConnections = streamsFor(TENBOU_MAX_CONNECTIONS);
    server.headersTimeout = TENBOU_HELLO_TIMEOUT;
    server.on("connection", (stream: Socket) => {
      const { remoteAddress = "" } = stream;
      if (TENBOU_TRUSTED_PROXIES(remoteAddress, 0) || streams.hold(remoteAddress, stream)) {
        stream.setKeepAlive(true, KEEP_ALIVE_MS);
      } else stream.destroy();
    });
  }

  /** False if the socket is one too many. */
  admit(socket: WebSocket, request: IncomingMessage): boolean {
    const hasRoom = this.sockets.size < this.settings.TENBOU_MAX_CONNECTIONS;
    if (!hasRoom || !this.socketsByAddress.hold(this.addressOf(request), socket)) return false;
    this.count(socket);
    return true;
  }

  /** For a socket that is let in whatever the limits. */
  count(socket: WebSocket): void {
    this.sockets.add(socket);
    socket.once("close", () => this.sockets.delete(socket));
  }

  messageGate(socket: WebSocket): MessageGate {
    const { TENBOU_MESSAGES_PER_SECOND, TENBOU_MESSAGE_BURST, TENBOU_MAX_DROPPED_MESSAGES } = this.settings;
    return new MessageGate(
      socket,
      new TokenBucket(systemClock, TENBOU_MESSAGES_PER_SECOND, TENBOU_MESSAGE_BURST),
      new TokenBucket(systemClock, DROPS_FORGIVEN_PER_SECOND, TENBOU_MAX_DROPPED_MESSAGES),
    );
  }

  /** Closes the socket unless the returned function is called in time. */
  awaitHello(socket: WebSocket): Cancel {
    const cancel = this.clock.after(this.settings.TENBOU_HELLO_TIMEOUT, () =>
      dismiss(socket, CLOSE_POLICY, new Refusal("host.helloFirst")),
    );
    socket.once("close", cancel);
    return cancel;
  }

  /** Ends the socket if it leaves a ping unanswered until the next one, as a phone out of range does. */
  watchPulse(socket: WebSocket): void {
    let answered = true;
    socket.on("pong", () => {
      answered = true;
    });
    const stop = every(this.clock, this.settings.TENBOU_PING_INTERVAL, () => {
      if (answered) socket.ping();
      else socket.terminate();
      answered = false;
    });
    socket.once("close", stop);
  }

  /** Ends the sockets that have stopped reading, and forgets addresses that have gone quiet. */
  sweep(): void {
    for (const socket of this.sockets) {
      if (socket.bufferedAmount > this.settings.TENBOU_MAX_UNSENT_BYTES) socket.terminate();
    }
    for (const rate of [this.rooms, this.wrongCodes, this.sessions, this.requests]) rate.forgetIdle();
  }
}
