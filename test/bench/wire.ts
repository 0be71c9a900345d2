/**
 * A ranked hanchan among four instant bots, journalled and saved as usual, against a bare `ws` server that sends the
 * same frames in the same order and waits for the same replies. Servers and bots share this process.
 */
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocket, WebSocketServer } from "ws";
import { seededSource } from "../../src-main/engine/seeded-source";
import { PRESETS } from "../../src-shared/rules/presets";
import { newToken, tsumogiri } from "../bots/wire-bot";
import { startTestHost } from "../kit/host";
import { type BenchOptions, type Result, cost, cpuSeconds, percentile } from "./measure";

const WARM_UPS = 3;
const GAMES = 11;

interface Step {
  bot: number;
  frame: string;
  isAck: boolean;
}

interface Played {
  /** From the first frame until every socket has been closed. */
  ms: number;
  cpuMs: number;
  steps: Step[];
  ackDelays: number[];
}

async function play(url: string, tokens: readonly string[]): Promise<Played> {
  const [steps, ackDelays]: [Step[], number[]] = [[], []];
  const cpuStart = cpuSeconds();
  let start = 0;
  const games = tokens.map((token, bot) => {
    const socket = new WebSocket(url, { headers: { Authorization: `Bearer ${token}` } });
    let repliedAt = 0;
    socket.on("message", (data) => {
      start ||= performance.now();
      const frame = data.toString();
      const message = JSON.parse(frame);
      steps.push({ bot, frame, isAck: message.type === "action_ack" });
      if (message.type === "action_ack") ackDelays.push(performance.now() - repliedAt);
      if (message.type !== "request_action") return;
      repliedAt = performance.now();
      socket.send(JSON.stringify({ ...tsumogiri(message), request_id: message.request_id }));
    });
    return once(socket, "close");
  });
  await Promise.all(games);
  return { ms: performance.now() - start, cpuMs: (cpuSeconds() - cpuStart) * 1000, steps, ackDelays };
}

async function playBare(steps: readonly Step[]): Promise<Played> {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const sockets = new Map<number, WebSocket>();
  const replies = [0, 0, 0, 0];
  let next = 0;
  const goOn = (): void => {
    for (; next < steps.length && !(steps[next].isAck && replies[steps[next].bot] === 0); next++) {
      if (steps[next].isAck) replies[steps[next].bot]--;
      sockets.get(steps[next].bot)?.send(steps[next].frame);
    }
    if (next === steps.length) for (const socket of sockets.values()) socket.close();
  };
  server.on("connection", (socket, { headers }) => {
    const bot = Number(headers.authorization?.at(-1));
    socket.on("message", () => {
      replies[bot]++;
      goOn();
    });
    if (sockets.set(bot, socket).size === replies.length) goOn();
  });
  await once(server, "listening");
  return play(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, ["0", "1", "2", "3"]).finally(() =>
    server.close(),
  );
}

export async function run({ seed }: BenchOptions): Promise<Result[]> {
  const host = await startTestHost({ tileSource: seededSource(seed, PRESETS.tenhou) });
  const tokens = await Promise.all([..."abcd"].map((name) => newToken(host, name)));
  const pairs: Played[][] = [];
  while (pairs.length < WARM_UPS + GAMES) {
    const ours = await play(`${host.url.replace("http", "ws")}/ws/ranked`, tokens);
    pairs.push([ours, await playBare(ours.steps)]);
  }
  await host.close();

  const sides = [0, 1].map((side) => pairs.slice(WARM_UPS).map((pair) => pair[side]));
  const figure = (
    name: string,
    unit: string,
    percent: number,
    samples: (game: Played) => number | number[],
  ): Result => {
    const [ours, peer] = sides.map((games) => percentile(games.flatMap(samples), percent));
    return cost(name, unit, ours, peer);
  };
  return [
    figure("wire", "ms a hanchan", 50, ({ ms }) => ms),
    figure("wire/cpu", "ms of processor time", 50, ({ cpuMs }) => cpuMs),
    figure("wire/ack-p50", "ms from reply to ack", 50, ({ ackDelays }) => ackDelays),
    figure("wire/ack-p99", "ms from reply to ack", 99, ({ ackDelays }) => ackDelays),
  ];
}
