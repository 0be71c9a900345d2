import type { ServerMessage } from "../../src-shared/protocol/server";

/** One open page or script. */
export interface Client {
  send(message: ServerMessage): void;
  /** Its session has been opened elsewhere. */
  displace(): void;
}

/** Someone who has said hello. They outlast any one connection. */
export class Person {
  client: Client | null = null;

  constructor(
    readonly id: string,
    /** Null until they first enter a room. */
    public name: string | null,
  ) {}

  send(message: ServerMessage): void {
    this.client?.send(message);
  }
}
