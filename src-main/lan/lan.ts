import type { Server } from "node:http";
import type { Socket } from "node:net";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { LanStatus, NearbyTable } from "../../src-shared/protocol/lan";
import { isLoopback } from "../server/access";
import { listen } from "../server/listen";
import { lanAddresses, lanUrls } from "./addresses";
import { type TableNotice, announce, findTables } from "./discovery";

/** How soon the announcement follows a change of room or of network. */
const REVIEW_MS = 1000;

interface LanOptions {
  server: Server;
  port: number;
  /** Whether the server is already listening on every address. */
  open: boolean;
  /** Without it, no discovery packet is ever sent. */
  discovery: boolean;
  /** The owner's room. A code is the key to its room, so nobody else's is announced. */
  ownTable(): TableNotice | undefined;
}

/** The owner's switch, which opens the host to the local network and closes it again. */
export class Lan {
  private open: boolean;
  private readonly guests = new Set<Socket>();
  private announced: { subject: string; withdraw(): Promise<unknown> } | null = null;
  private work: Promise<unknown> = Promise.resolve();
  private readonly reviews?: NodeJS.Timeout;

  constructor(private readonly options: LanOptions) {
    this.open = options.open;
    options.server.on("connection", (stream: Socket) => {
      if (isLoopback(stream.remoteAddress)) return;
      this.guests.add(stream);
      stream.once("close", () => this.guests.delete(stream));
    });
    if (options.discovery) this.reviews = setInterval(() => this.inTurn(() => this.review()), REVIEW_MS);
  }

  get status(): LanStatus {
    return { open: this.open, urls: lanUrls(this.options.port), discovery: this.options.discovery };
  }

  /** Closing cuts off everyone from another machine. Their seats wait for them as after any lost connection. */
  set(open: boolean): Promise<void> {
    return this.inTurn(async () => {
      if (open !== this.open) await this.listenAgain(open);
      if (!open) for (const stream of this.guests) stream.destroy();
      await this.review();
    });
  }

  async nearby(): Promise<NearbyTable[]> {
    if (!this.options.discovery) throw new Refusal("lan.noDiscovery");
    return (await findTables()).filter(({ code }) => code !== this.options.ownTable()?.code);
  }

  close(): Promise<unknown> {
    clearInterval(this.reviews);
    return this.inTurn(async () => this.announced?.withdraw());
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.work.then(task);
    this.work = result.catch(() => {});
    return result;
  }

  /** A port cannot be held on loopback and on every address at once. Open sockets outlast their listener. */
  private async listenAgain(open: boolean): Promise<void> {
    const { server, port } = this.options;
    try {
      await listen(server.close(), port, open);
      this.open = open;
    } catch (error) {
      await listen(server, port, this.open);
      throw error;
    }
  }

  private async review(): Promise<void> {
    const { discovery, ownTable, port } = this.options;
    const table = this.open && discovery ? ownTable() : undefined;
    const subject = table && JSON.stringify([table, lanAddresses()]);
    if (subject === this.announced?.subject) return;
    await this.announced?.withdraw();
    this.announced = table && subject ? { subject, withdraw: await announce(table, port) } : null;
  }
}
