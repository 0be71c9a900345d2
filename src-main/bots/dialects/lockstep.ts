import type { BotMessage } from "../../match/seat";
import type { BotRequest, Mouthpiece } from "./dialect";
import { readMessage } from "./read-message";

interface Sent {
  text: string;
  request: BotRequest | null;
}

/** For dialects in which each line gets exactly one line back, and the next waits for it. Replies need no ids. */
export abstract class Lockstep {
  /** The first has been sent and awaits its reply. */
  private outbox: Sent[] = [];

  constructor(private readonly line: Mouthpiece) {}

  acknowledge(): void {}

  read(text: string): BotMessage | null {
    const request = this.outbox.shift()?.request;
    if (this.outbox.length > 0) this.line.ask(this.outbox[0].text);
    return request ? { ...readMessage(text), requestId: request.id } : null;
  }

  flush(): void {
    for (const { text } of this.outbox.slice(1)) this.line.ask(text);
    this.outbox = [];
  }

  protected post(message: object, request: BotRequest | null = null): void {
    const text = JSON.stringify(message);
    if (this.outbox.push({ text, request }) === 1) this.line.ask(text);
  }
}
