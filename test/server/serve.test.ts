import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { TestClient } from "../kit/client";
import { tempDir } from "../kit/host";
import { IGNORE_LAG } from "../kit/served";
import { startGame } from "../lobby/tables";

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const TENBOU = [fromRoot("scripts/run.js"), fromRoot("src-main/cli/main.ts")];
const tenbou = (...args: string[]) => promisify(execFile)(process.execPath, [...TENBOU, ...args]);

async function serve(dataDir: string) {
  const child = spawn(process.execPath, [...TENBOU, "serve", "--json", "--data-dir", dataDir], {
    env: { ...process.env, ...IGNORE_LAG },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [line] = await once(createInterface(child.stdout), "line");
  const stop = (signal: NodeJS.Signals) => child.kill(signal) && once(child, "exit");
  return { ...(JSON.parse(line) as { url: string; owner_token: string }), stop };
}

test("serve hosts a game that replays lists, survives being killed, and stops cleanly on a signal", async () => {
  const dataDir = tempDir();
  onTestFinished(() => rmSync(dataDir, { recursive: true, force: true }));
  const first = await serve(dataDir);
  const ann = await (await TestClient.connect(first.url)).hello({ owner_token: first.owner_token });
  await startGame([ann]);
  const { game } = await ann.playOut();
  await expect(tenbou("serve", "--data-dir", dataDir)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^tenbou: Another Tenbou is already running.*\n$/),
  });
  await expect(tenbou("serve", "--data-dir", dataDir, "--port", new URL(first.url).port)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^tenbou: Port \d+ is in use.*\n$/),
  });
  await first.stop("SIGKILL");

  const second = await serve(dataDir);
  expect(second.url).toBe(first.url);
  expect(JSON.parse((await tenbou("replays", "--json", "--data-dir", dataDir)).stdout)).toMatchObject([
    { id: game?.replay_id },
  ]);
  const back = await (await TestClient.connect(second.url)).hello({ token: ann.welcome.token });
  await startGame([back]);
  await back.request();
  expect(await second.stop("SIGTERM")).toEqual([0, null]);
  expect(existsSync(join(dataDir, "host.json"))).toBe(false);
});
