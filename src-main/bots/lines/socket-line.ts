import type { Writable } from "node:stream";
import type { WebSocket } from "ws";
import { HUNG_UP, LONG_LINE, Line } from "./line";

const NORMAL_CLOSURE = 1000;
/** Pings and pongs any closer together than this count as messages that nothing asked for. */
const PULSE_MS = 1000;

/** Has all that is written to the stream in this turn of the event loop go out in one system call. */
export function gatherWrites(stream: Writable): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  process.nextTick(() => stream.uncork());
}

/** One message a text frame. `stream` is the connection under the socket. */
export class SocketLine extends Line {
  private pulsedAt = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Writable,
  ) {
    super();
    socket.on("message", (data, isBinary) => this.hear(isBinary ? null : data.toString()));
    socket.on("ping", () => this.pulse()).on("pong", () => this.pulse());
    socket.on("error", (error) => this.fail(error));
    socket.on("close", () => this.cut(HUNG_UP));
  }

  /** A bot that has said goodbye may be back before its old socket has finished closing. */
  override get isOpen(): boolean {
    return super.isOpen && this.socket.readyState === this.socket.OPEN;
  }

  protected get unreadBytes(): number {
    return this.socket.bufferedAmount;
  }

  protected write(text: string): void {
    gatherWrites(this.stream);
    this.socket.send(text);
  }

  protected hangUp(): void {
    this.socket.close(NORMAL_CLOSURE);
  }

  /** A socket that is already closing is left to deliver its close code. */
  protected destroy(): void {
    if (this.socket.readyState === this.socket.OPEN) this.socket.terminate();
  }

  private pulse(): void {
    if (performance.now() - this.pulsedAt < PULSE_MS) this.hear(null);
    this.pulsedAt = performance.now();
  }

  private fail({ code }: NodeJS.ErrnoException): void {
    this.cut(code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH" ? LONG_LINE : HUNG_UP);
  }
}
