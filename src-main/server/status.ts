import type { ServerMessage } from "../../src-shared/protocol/server";
import type { Capacity } from "../load/capacity";
import type { Warnings } from "../load/warnings";
import type { Client } from "../lobby/person";

/** Keeps every client that has said hello told of the host's `server_status`. Warnings are for the owner alone. */
export class StatusFeed {
  /** Whether each is the owner. */
  private readonly clients = new Map<Client, boolean>();

  constructor(
    private readonly capacity: Capacity,
    private readonly warnings: Warnings,
  ) {
    capacity.events.on("change", () => {
      for (const [client, isOwner] of this.clients) client.send(this.message(isOwner));
    });
    warnings.events.on("change", () => {
      for (const [client, isOwner] of this.clients) if (isOwner) client.send(this.message(isOwner));
    });
  }

  subscribe(client: Client, isOwner: boolean): void {
    this.clients.set(client, isOwner);
    client.send(this.message(isOwner));
  }

  unsubscribe(client: Client): void {
    this.clients.delete(client);
  }

  private message(isOwner: boolean): ServerMessage {
    const warnings = isOwner ? this.warnings.all : [];
    return { type: "server_status", ...this.capacity.status, ...(warnings.length > 0 && { warnings }) };
  }
}
