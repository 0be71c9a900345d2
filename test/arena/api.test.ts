import { rmSync } from "node:fs";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ArenaRun } from "../../src-shared/protocol/arena";
import { type TestHost, startTestHost, tempDir } from "../kit/host";

const dataDir = tempDir();
let host: TestHost;
beforeEach(async () => {
  host = await startTestHost({ dataDir });
});
afterEach(() => host.close());
afterAll(() => rmSync(dataDir, { recursive: true }));

const MATCH = { preset: "duel", length: "single", seats: ["rule-based", "random"], games: 4, seed: "api" };

function call(method: string, path: string, body?: unknown) {
  const headers = { Authorization: `Bearer ${host.ownerToken}` };
  return fetch(`${host.url}/api/arena${path}`, { method, headers, body: JSON.stringify(body) });
}

const read = async <Body>(path: string) => (await (await call("GET", path)).json()) as Body;
const start = async (match: object) => ((await (await call("POST", "", match)).json()) as { id: string }).id;

function runOnce(id: string, holds: (run: ArenaRun) => boolean) {
  const check = async () => {
    const run = await read<ArenaRun>(`/${id}`);
    expect(run.failure).toBeNull();
    return holds(run) && run;
  };
  return vi.waitUntil(check, { timeout: 50_000 });
}

test("a run finishes, exports, replays its games and can be deleted", async () => {
  const id = await start(MATCH);
  const run = await runOnce(id, ({ status }) => status === "finished");
  expect(run).toMatchObject({ played: 4, report: { sets: 2 }, trend: [{ games: 2 }, { games: 4 }] });
  expect(await (await call("GET", `/${id}/csv`)).text()).toContain("\nrule-based,4,");

  const [, { scores }] = await read<{ scores: number[] }[]>(`/${id}/pages/0`);
  const players = [
    { name: "random", score: scores[1] },
    { name: "rule-based", score: scores[0] },
  ];
  expect(await read(`/${id}/games/1`)).toMatchObject({ players, rounds: 1 });
  expect((await call("GET", `/${id}/games/4`)).status).toBe(404);

  await call("DELETE", `/${id}`);
  expect((await call("GET", `/${id}`)).status).toBe(404);
});

test("one run plays at a time, and goes on after the host restarts", async () => {
  const id = await start({ ...MATCH, games: 100_000 });
  expect(await (await call("POST", "", MATCH)).text()).toContain("in progress");
  await runOnce(id, ({ played }) => played > 0);
  await host.close();

  host = await startTestHost({ dataDir });
  const stopped = await read<ArenaRun>(`/${id}`);
  expect(await read("")).toMatchObject({ runs: [{ id, status: "stopped", played: stopped.played }] });
  await call("POST", `/${id}/continue`);
  await runOnce(id, ({ played }) => played > stopped.played);
  await call("POST", `/${id}/stop`);
  expect(await read(`/${id}`)).toMatchObject({ status: "stopped", failure: null });
});

test.each([
  [{ ...MATCH, seats: ["random", "nobody"] }, 400, "no seat"],
  [{ ...MATCH, preset: "tenhou" }, 400, "name 4 seats"],
  [{ ...MATCH, games: 1e9 }, 400, "games"],
  [undefined, 400, "JSON"],
  [{ ...MATCH, seed: "x".repeat(70_000) }, 413, "too large"],
])("a bad request is refused with its cause (%#)", async (match, status, cause) => {
  const response = await call("POST", "", match);
  expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
});

test("it is the owner's alone", async () => {
  const guest = await host.guest();
  expect((await host.get("/api/arena", guest.welcome.token)).status).toBe(403);
  expect((await fetch(`${host.url}/api/arena`, { method: "POST", body: JSON.stringify(MATCH) })).status).toBe(401);
});
