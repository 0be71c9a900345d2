import { MAX_FRAME_BYTES } from "../../../src-shared/protocol/client";
import type { Words } from "../../../src-shared/protocol/ledger";

/** A whole game is under a megabyte, and most of that would sit in the system's buffers. */
const MAX_UNREAD_BYTES = 1024 * 1024;
/** How far a bot may run ahead of what it was asked. Each question forgives a few repeats of its answer. */
const SPARE_MESSAGES = 1000;
const MESSAGES_A_QUESTION = 8;

export const HUNG_UP: Words = { key: "bots.ended.hungUp" };
export const LONG_LINE: Words = { key: "bots.ended.longLine", params: { max: MAX_FRAME_BYTES } };

/** A connection to a bot, for one game. Whatever the bot does with it, the host's memory and time stay bounded. */
export abstract class Line {
  onText: (text: string) => void = () => {};
  /** Gives the cause, or null if the host closed it in good order. */
  readonly ended: Promise<Words | null>;
  private resolveEnded: (cause: Words | null) => void = () => {};
  private hasEnded = false;
  private allowance = SPARE_MESSAGES;

  constructor() {
    this.ended = new Promise((resolve) => {
      this.resolveEnded = resolve;
    });
  }

  get isOpen(): boolean {
    return !this.hasEnded;
  }

  /** The end of what a local program has written there. */
  get stderr(): string {
    return "";
  }

  send(text: string): void {
    if (this.hasEnded) return;
    if (this.unreadBytes > MAX_UNREAD_BYTES) this.cut({ key: "bots.ended.unread" });
    else this.write(text);
  }

  /** Sends something that the bot is to answer. */
  ask(text: string): void {
    this.allowance = Math.min(SPARE_MESSAGES, this.allowance + MESSAGES_A_QUESTION);
    this.send(text);
  }

  /** Lets the bot read what it has been sent. */
  close(): void {
    if (this.end(null)) this.hangUp();
  }

  cut(cause: Words): void {
    if (this.end(cause)) this.destroy();
  }

  /** Null stands for a message that is not text. */
  protected hear(text: string | null): void {
    if (this.hasEnded) return;
    if (--this.allowance < 0) this.cut({ key: "bots.ended.flood" });
    else if (text !== null) this.onText(text);
  }

  protected abstract get unreadBytes(): number;
  protected abstract write(text: string): void;
  protected abstract hangUp(): void;
  protected abstract destroy(): void;

  private end(cause: Words | null): boolean {
    if (this.hasEnded) return false;
    this.hasEnded = true;
    this.resolveEnded(cause);
    return true;
  }
}
