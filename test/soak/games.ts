/** Plays game after game on one host, with new people each time, and watches for anything that is left behind. */
import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import pMap from "p-map";
import { type TestHost, startTestHost } from "../kit/host";
import { dice } from "../kit/play";
import { Regular, deal } from "../kit/regular";
import { ONE_ADDRESS_FOR_ALL, health, until } from "../kit/served";
import type { SoakOptions } from "./soak";

const AT_ONCE = 25;
/** One room with its game is over 50 KB, so this is passed if one game in fifty stays in memory. */
const ALLOWED_BYTES_A_GAME = 1000;
/** Compiled code and the collector's own bookkeeping. */
const NOISE_BYTES = 1_500_000;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

/** People go in every way: leaving or just hanging up, after the game or in the middle of it. */
async function playOne({ url }: TestHost, roll: (sides: number) => number): Promise<void> {
  const players = await Promise.all(Array.from({ length: 1 + roll(2) }, () => new Regular().connect(url)));
  await deal(players, { length: "single" });
  if (roll(4) > 0) await Promise.all(players.map((player) => player.finish()));
  for (const player of players) if (roll(2) === 0) player.send({ type: "leave_lobby" });
  await Promise.all(players.map((player) => player.hangUp()));
}

async function measure(host: TestHost) {
  await until("the host is idle", async () => {
    const { running_games, connections } = await health(host);
    return running_games + connections === 0;
  });
  const count = (type: string) => process.getActiveResourcesInfo().filter((active) => active === type).length;
  // The connection that asked for /health closes last, and by then the last rooms have been swept.
  await until("every socket has closed", () => count("TCPSocketWrap") === 0);
  collectGarbage();
  return { heap: process.memoryUsage().heapUsed, timers: count("Timeout") };
}

export async function run({ seed, size }: SoakOptions): Promise<string> {
  const roll = dice(seed);
  const impatient = { TENBOU_ABANDONED_LOBBY_TIMEOUT: "0.1", TENBOU_ABANDONED_GAME_TIMEOUT: "0.1" };
  const host = await startTestHost({ env: { ...ONE_ADDRESS_FOR_ALL, ...impatient } });
  const play = (games: number) => pMap(Array(games).keys(), () => playOne(host, roll), { concurrency: AT_ONCE });
  try {
    const warmUp = Math.ceil(size / 5);
    await play(warmUp);
    const before = await measure(host);
    await play(size - warmUp);
    const after = await measure(host);
    const megabytes = [before, after].map(({ heap }) => (heap / 1e6).toFixed(1));
    const summary = `from game ${warmUp} to ${size} the heap went from ${megabytes.join(" to ")} MB and timers from ${before.timers} to ${after.timers}, with no socket left`;
    assert(after.heap - before.heap < NOISE_BYTES + ALLOWED_BYTES_A_GAME * (size - warmUp), summary);
    assert(after.timers <= before.timers, summary);
    return summary;
  } finally {
    await host.close();
  }
}
