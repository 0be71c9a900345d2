import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import split from "split2";
import { MAX_FRAME_BYTES } from "../../../src-shared/protocol/client";
import { HUNG_UP, LONG_LINE, Line } from "./line";
import { gatherWrites } from "./socket-line";

/** How long a bot has to read the end of its game and leave by itself. */
export const LEAVING_MS = 2000;

/** One message a line of text. Blank lines are skipped. */
export abstract class StreamLine extends Line {
  constructor(
    input: Readable,
    private readonly output: Writable,
  ) {
    super();
    input
      .pipe(split({ maxLength: MAX_FRAME_BYTES }))
      .on("data", (text: string) => this.hear(text.trim() === "" ? null : text))
      .on("error", () => this.cut(LONG_LINE));
    // A broken pipe is followed by the end of the socket or process, which says more.
    output.on("error", () => {});
  }

  protected get unreadBytes(): number {
    return this.output.writableLength;
  }

  protected write(text: string): void {
    gatherWrites(this.output);
    this.output.write(`${text}\n`);
  }
}

export class TcpLine extends StreamLine {
  constructor(private readonly socket: Socket) {
    super(socket, socket);
    socket.on("close", () => this.cut(HUNG_UP));
  }

  protected hangUp(): void {
    this.socket.end();
    setTimeout(() => this.destroy(), LEAVING_MS).unref();
  }

  protected destroy(): void {
    this.socket.destroy();
  }
}
