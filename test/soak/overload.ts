/** Overloads a host that has its default limits, and checks that a running game does not suffer for it. */
import assert from "node:assert/strict";
import { once, setMaxListeners } from "node:events";
import { rmSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { TestClient } from "../kit/client";
import { tempDir } from "../kit/host";
import { Regular, deal } from "../kit/regular";
import { health, serve, until } from "../kit/served";
import type { SoakOptions } from "./soak";

const HELLO = JSON.stringify({ type: "hello" });
/** Within the frame limit, and slow to parse. */
const HEAVY = JSON.stringify({ type: "sit", padding: Array(20_000).fill({}) });
/** Far less than the stalls that the crowd causes. */
const CLOCK = { grace_ms: 3000, bank_ms: 0 };

type Misbehaviour = (url: string, signal: AbortSignal) => Promise<unknown>;

function onSocket(misbehave: (socket: WebSocket) => void): Misbehaviour {
  return async (url, signal) => {
    // A mask of zeros saves this process from copying each frame.
    const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, { generateMask: (mask) => mask.fill(0) });
    socket.on("error", () => {}).on("open", () => misbehave(socket));
    await once(socket, "close", { signal }).catch(() => socket.terminate());
  };
}

function flood(socket: WebSocket, frame: string | Buffer, times: number): void {
  socket.send(HELLO);
  for (let sent = 0; sent < times; sent++) socket.send(frame, { binary: false });
}

const heavyFrame = Buffer.from(HEAVY);

const CROWD: Misbehaviour[] = [
  onSocket((socket) => flood(socket, HELLO, 1000)),
  onSocket((socket) => flood(socket, heavyFrame, 800)),
  // It starts a fast game and never reads a frame of it.
  onSocket((socket) => {
    socket.pause();
    const seats = Array(4).fill({ type: "add_ai", ai_type: "dummy" });
    const start = [{ type: "set_options", pace: "instant" }, { type: "start_game" }];
    const messages = [{ type: "hello" }, { type: "create_lobby", name: "Mute" }, { type: "stand" }, ...seats, ...start];
    for (const message of messages) socket.send(JSON.stringify(message));
  }),
  // It connects and hangs up.
  onSocket((socket) => socket.terminate()),
  // It never finishes its request.
  async (url, signal) => {
    const stream = connect({ host: "127.0.0.1", port: Number(new URL(url).port) }).on("error", () => {});
    stream.resume().write("GET /health HTTP/1.1\r\n");
    await once(stream, "close", { signal }).catch(() => stream.destroy());
  },
];

export async function run({ size }: SoakOptions): Promise<string> {
  const dataDir = tempDir();
  const host = await serve(dataDir, {});
  const calm = new AbortController();
  setMaxListeners(size, calm.signal);
  try {
    await until("the host is calm", async () => (await health(host)).load === "normal");
    const latecomer = await (await TestClient.connect(host.url)).hello();
    const statuses: string[] = [];
    const held: (() => void)[] = [];
    let isOverloaded = false;
    // They play slowly until the overload has come, so that the game cannot end before it.
    const think = (answer: () => void) => void (isOverloaded ? answer() : held.push(answer));
    const metronome = setInterval(() => held.shift()?.(), 500).unref();
    const habits = { think, onAck: ({ status }: { status: string }) => statuses.push(status) };
    const players = await Promise.all([1, 2, 3, 4].map(() => new Regular(habits).connect(host.url)));
    await deal(players, { length: "single", clock: CLOCK });

    const crowd = Array.from({ length: size }, async (_, nth) => {
      while (!calm.signal.aborted) {
        await CROWD[nth % CROWD.length](host.url, calm.signal);
        await sleep(20);
      }
    });
    await latecomer.next("server_status", ({ load }) => load === "overloaded");
    isOverloaded = true;
    latecomer.send({ type: "create_lobby", name: "Late" });
    assert.equal((await latecomer.next("error")).code, "busy");
    const before = statuses.length;
    await until("the game has gone on under overload", () => statuses.length >= before + 10);
    calm.abort();
    await Promise.all(crowd);
    await Promise.all(players.map((player) => player.finish()));
    clearInterval(metronome);
    assert.deepEqual(new Set(statuses), new Set(["accepted"]));
    await until("the load is normal again", async () => (await health(host)).load === "normal");
    await latecomer.create("Late");
    return `${size} unruly clients overloaded the host; all ${statuses.length} moves of a running game were accepted, and the load returned to normal`;
  } finally {
    calm.abort();
    await host.stop("SIGKILL");
    rmSync(dataDir, { recursive: true });
  }
}
