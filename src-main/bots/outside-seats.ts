/** Bots as the command line and the arena name them: `bot:NAME`, `exec:COMMAND` and `mortal:COMMAND`. */
import { WebSocket } from "ws";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { TextKey } from "../../src-shared/i18n/translate";
import type { Bot } from "../../src-shared/protocol/lab";
import type { ErrorMessage } from "../../src-shared/protocol/server";
import { readAddress } from "../data-dir";
import { wordsOfCommand } from "./lines/program-line";
import { SocketLine } from "./lines/socket-line";
import { type Summon, type Visit, programBot, startProgram } from "./visit";

/**
 * A bot connects to the host, which lends it on this endpoint. The first frame describes the bot, the others are its
 * own messages, and an empty one gives it back.
 */
export const BORROW_PATH = "/ws/borrow";

const SEAT = /^(?<kind>bot|exec|mortal):(?<rest>.+)$/s;

export const isOutsideSeat = (seat: string): boolean => SEAT.test(seat);
export const isBorrowed = (seat: string): boolean => seat.startsWith("bot:");

async function borrow(dataDir: string, name: string, seat: number, signal: AbortSignal): Promise<Visit> {
  const { url, owner_token } = readAddress(dataDir);
  const query = new URLSearchParams({ bot: name, seat: String(seat) });
  const headers = { Authorization: `Bearer ${owner_token}` };
  const socket = new WebSocket(`${url.replace("http", "ws")}${BORROW_PATH}?${query}`, { headers });
  return new Promise((resolve, reject) => {
    const callOff = (): void => socket.terminate();
    signal.addEventListener("abort", callOff);
    socket.on("error", () => reject(new Refusal("bots.refusals.noHost", { path: dataDir })));
    socket.on("close", () => reject(new Refusal("bots.refusals.hostGone")));
    socket.on("upgrade", (response) => {
      const line = new SocketLine(socket, response.socket);
      const release = (): void => {
        line.send("");
        line.close();
      };
      line.onText = (text): void => {
        const first: Bot | ErrorMessage = JSON.parse(text);
        line.onText = (): void => {};
        signal.removeEventListener("abort", callOff);
        if ("key" in first) reject(new Refusal(first.key as TextKey, first.params));
        else resolve({ bot: first, line, release });
      };
    });
  });
}

/** Refuses a seat that is badly written. Nothing is started, and `dataDir` is not read, until the bot is summoned. */
export function outsideSeat(seat: string): (dataDir: string) => Summon {
  const { kind, rest } = SEAT.exec(seat)?.groups ?? {};
  if (!kind) throw new Refusal("bots.refusals.badSeat");
  if (kind === "bot") return (dataDir) => (at, signal) => borrow(dataDir, rest, at, signal);
  wordsOfCommand(rest);
  const bot = programBot(seat, kind === "mortal" ? "mortal" : "mjai.app");
  return () => (at) => startProgram(bot, rest, at);
}
