import { once } from "node:events";
import { type IncomingMessage, STATUS_CODES, type Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { MAX_FRAME_BYTES } from "../../src-shared/protocol/client";
import type { Access } from "./access";
import { urlOf } from "./http";
import { type Limits, dismissAsFull } from "./limits";

/** Takes over a connection to one path. */
export interface Endpoint {
  (socket: WebSocket, request: IncomingMessage): void;
  /** The HTTP status with which to refuse a handshake, if it is to be refused. */
  turnAway?(request: IncomingMessage): number | undefined;
  /** Takes a connection that is past the limits, which is otherwise dismissed. */
  whenFull?(socket: WebSocket, request: IncomingMessage): void;
}

const GOING_AWAY = 1001;
const CLOSE_WAIT_MS = 1000;

function refuse(stream: Duplex, status: number): void {
  stream.on("error", () => stream.destroy());
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}

/** Serves WebSocket endpoints by path. The function that it returns closes every connection. */
export function serveSockets(
  server: Server,
  endpoints: Record<string, Endpoint>,
  access: Access,
  limits: Limits,
): () => Promise<void> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });

  server.on("upgrade", (request, stream, head) => {
    const endpoint: Endpoint | undefined = endpoints[urlOf(request)?.pathname ?? ""];
    const refusal = access.admits(request) ? endpoint?.turnAway?.(request) : 403;
    if (refusal) refuse(stream, refusal);
    else if (!endpoint) refuse(stream, 404);
    else {
      sockets.handleUpgrade(request, stream, head, (socket) => {
        // A frame that is too large or malformed. ws has already closed the socket with the code that says which.
        socket.on("error", () => {});
        if (limits.admit(socket, request)) endpoint(socket, request);
        else (endpoint.whenFull ?? dismissAsFull)(socket, request);
      });
    }
  });

  return async () => {
    for (const socket of sockets.clients) socket.close(GOING_AWAY);
    const impatience = setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
    }, CLOSE_WAIT_MS);
    sockets.close();
    await once(sockets, "close");
    clearTimeout(impatience);
  };
}
