/** The recorded logs, read, verified and stored: by the command's own path, and then through a host with a game running. */
import { readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pMap from "p-map";
import { filesAt } from "../../src-main/replays/formats/files";
import { importPaths } from "../../src-main/replays/import-paths";
import { Library } from "../../src-main/replays/library";
import { Transfers } from "../../src-main/replays/transfers";
import { Background } from "../../src-main/workers/background";
import { DATA } from "../conformance/data";
import type { TestClient } from "../kit/client";
import { hurriedClock } from "../kit/clock";
import { startTestHost, tempDir } from "../kit/host";
import { type Result, cost, cpuSeconds, percentile, rate } from "./measure";

const FILES_THROUGH_HOST = 300;
const megabytes = (): number => process.memoryUsage.rss() / 2 ** 20;

async function inBulk(files: string[]): Promise<Result[]> {
  const dataDir = tempDir();
  const [library, background] = [new Library(dataDir), new Background(availableParallelism())];
  const transfers = new Transfers(library, background);
  const memory: number[] = [];
  const [start, cpuAtStart] = [performance.now(), cpuSeconds()];
  const { ids, failures } = await importPaths(transfers, files, () => memory.push(megabytes()));
  const [seconds, cpu] = [(performance.now() - start) / 1000, cpuSeconds() - cpuAtStart];
  await background.close();
  library.close();
  rmSync(dataDir, { recursive: true });
  if (failures.length > 0) throw new Error(`${failures[0].file}: ${failures[0].message}`);
  return [
    rate("import", "games/s", ids.length / seconds),
    rate("import/cpu", "games a CPU second", ids.length / cpu),
    cost("import/memory-half", "MB, the peak of the first half", Math.max(...memory.slice(0, memory.length / 2))),
    cost("import/memory", "MB, the peak of all", Math.max(...memory)),
  ];
}

/** Plays against dummies, and notes how long each acknowledgement takes. */
async function play(player: TestClient, waits: number[], signal: AbortSignal): Promise<void> {
  await player.create("Bench");
  player.send({ type: "set_options", pace: "fast" });
  for (let seat = 1; seat < 4; seat++) player.send({ type: "add_ai", ai_type: "dummy" });
  player.send({ type: "start_game" });
  while (!signal.aborted) {
    const request = await player.request();
    const sent = performance.now();
    player.answer(request);
    await player.next("action_ack");
    waits.push(performance.now() - sent);
  }
}

async function besideAGame(files: string[]): Promise<Result> {
  const host = await startTestHost({ clock: hurriedClock(20) });
  const [waits, stop]: [number[], AbortController] = [[], new AbortController()];
  const playing = play(await host.guest(), waits, stop.signal);
  const headers = { Authorization: `Bearer ${host.ownerToken}` };
  const upload = async (file: string): Promise<unknown> =>
    (await fetch(`${host.url}/api/library/import`, { method: "POST", headers, body: readFileSync(file) })).json();
  await pMap(files, upload, { concurrency: 3 });
  stop.abort();
  await playing;
  await host.close();
  return cost("import/ack", "ms, the 95th percentile in a running game", percentile(waits, 95));
}

export async function run(): Promise<Result[]> {
  const files = filesAt(["mjlog", "mjai", "tenhou6"].map((format) => join(DATA, "logs", format)));
  return [...(await inBulk(files)), await besideAGame(files.slice(0, FILES_THROUGH_HOST))];
}
