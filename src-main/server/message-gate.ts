import type { WebSocket } from "ws";
import { Refusal } from "../../src-shared/i18n/refusal";
import { CLOSE_POLICY, errorMessage } from "../../src-shared/protocol/server";
import type { TokenBucket } from "./token-bucket";

const CLOSE_WAIT_MS = 2000;
/** Frames that are still read after a flood has closed the socket, to reach the peer's own close frame behind them. */
const FRAMES_AFTER_CLOSE = 20_000;

/** Closes a socket whose peer cannot be trusted to answer. */
export function dismiss(socket: WebSocket, code: number, reason?: Refusal): void {
  if (socket.readyState !== socket.OPEN) return;
  if (reason) socket.send(JSON.stringify(errorMessage(reason)));
  socket.close(code);
  const impatience = setTimeout(() => socket.terminate(), CLOSE_WAIT_MS);
  socket.once("close", () => clearTimeout(impatience));
}

const TOO_MANY = new Refusal("limits.tooManyMessages", undefined, "rate_limited");

/** The message rate of one socket. */
export class MessageGate {
  private readAfterClose = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly messages: TokenBucket,
    /** The messages that may be dropped before it counts as a flood. */
    private readonly drops: TokenBucket,
  ) {
    socket.on("ping", () => this.pass());
  }

  /** False for a message that is to be dropped. Its sender has been told. */
  pass(): boolean {
    const { socket } = this;
    if (this.readAfterClose === 0 && this.messages.take()) return true;
    if (this.readAfterClose === 0 && this.drops.take()) socket.send(JSON.stringify(errorMessage(TOO_MANY)));
    else if (this.readAfterClose++ === 0) dismiss(socket, CLOSE_POLICY);
    else if (this.readAfterClose > FRAMES_AFTER_CLOSE) socket.pause();
    return false;
  }

  /** A reply that the host asked for is free, so a bot may answer as fast as it is asked. */
  refund(): void {
    this.messages.refund();
  }
}
