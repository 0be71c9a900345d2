/** gimite's TCP protocol. It has no authentication, so it listens on loopback alone, and only when asked to. */
import { type Socket, createServer } from "node:net";
import { z } from "zod";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type Bot, MAX_BOT_NAME_LENGTH } from "../../src-shared/protocol/lab";
import type { Bots } from "../bots/bots";
import { TcpLine } from "../bots/lines/stream-line";
import { listen } from "./listen";

const JOIN_MS = 10_000;
const MAX_CONNECTIONS = 256;
const ROOM_FOR_A_NUMBER = 4;

const joinSchema = z.object({ type: z.literal("join"), name: z.string().nullish() });

function nameIn(text: string): string {
  try {
    const name = joinSchema.parse(JSON.parse(text)).name?.replace(/[,\p{C}]/gu, "") ?? "";
    return (
      [...name]
        .slice(0, MAX_BOT_NAME_LENGTH - ROOM_FOR_A_NUMBER)
        .join("")
        .trim() || "mjsonp"
    );
  } catch {
    throw new Refusal("bots.refusals.badJoin");
  }
}

/** Copies of one program join under one name, and nobody may pass for a bot that has a token. Both get a number. */
function botNamed(bots: Bots, wanted: string, copy = 1): Bot {
  const { roster, lounge } = bots;
  const bot: Bot = { name: copy === 1 ? wanted : `${wanted}-${copy}`, dialect: "mjsonp", players: 4 };
  const known = roster.find(bot.name);
  if (!known) roster.add(bot);
  const isFree = !known || (known.dialect === "mjsonp" && !lounge.lineOf(bot.name));
  return isFree ? bot : botNamed(bots, wanted, copy + 1);
}

function greet(bots: Bots, socket: Socket): void {
  const line = new TcpLine(socket);
  const impatience = setTimeout(() => line.close(), JOIN_MS).unref();
  line.onText = (text): void => {
    clearTimeout(impatience);
    line.onText = (): void => {};
    try {
      bots.lounge.queue(bots.lounge.admit(botNamed(bots, nameIn(text)), line));
    } catch (error) {
      line.send(JSON.stringify({ type: "error", message: (error as Error).message }));
      line.close();
    }
  };
  line.ask(JSON.stringify({ type: "hello", protocol: "mjsonp", protocol_version: 3 }));
}

export interface MjsonpServer {
  port: number;
  serve(bots: Bots): void;
  close(): void;
}

/** It takes the port at once, so that a refusal comes before the host has written anything. */
export async function listenForMjsonp(port: number): Promise<MjsonpServer> {
  const sockets = new Set<Socket>();
  let served: Bots | null = null;
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)));
    if (served) greet(served, socket);
    else socket.destroy();
  });
  server.maxConnections = MAX_CONNECTIONS;
  return {
    port: await listen(server, port, false),
    serve(bots: Bots): void {
      served = bots;
    },
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
