import { once } from "node:events";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { seededSource } from "../../src-main/engine/seeded-source";
import type { TileSource } from "../../src-main/engine/tile-source";
import type { HostOptions } from "../../src-main/host";
import { COVER_AFTER_MS } from "../../src-main/lobby/place";
import { REUNION_WAIT_MS } from "../../src-main/lobby/reunion";
import { PRESETS } from "../../src-shared/rules/presets";
import type { TestClient } from "../kit/client";
import { FakeClock } from "../kit/clock";
import { type TestHost, startTestHost, tempDir } from "../kit/host";
import { health, until } from "../kit/served";
import { startGame } from "../lobby/tables";

let dataDir: string;
let running: TestHost | undefined;
beforeEach(() => {
  dataDir = tempDir();
});
afterEach(async () => {
  vi.useRealTimers();
  await running?.close();
  rmSync(dataDir, { recursive: true });
});

/** Stops the folder's host, if one runs, and starts another. */
async function restart(options: Partial<HostOptions> = {}): Promise<TestHost> {
  await running?.close();
  running = await startTestHost({ dataDir, port: undefined, ...options });
  return running;
}

/** Returns the release. */
function lock(file: string): () => void {
  const database = new Sqlite(join(dataDir, file)).exec("BEGIN IMMEDIATE");
  onTestFinished(() => void database.close());
  return () => database.close();
}

const replays = async (host: TestHost, { welcome }: TestClient) =>
  (await host.get("/api/replays", welcome.token)).json();
const warnings = async (host: TestHost) => (await host.owner()).messages.find(({ type }) => type === "server_status");

/** Ann has discarded, and the host has restarted. She is back, and Ben is not. */
async function afterRestart() {
  const before = await restart();
  const [first, ben] = [await before.guest(), await before.guest()];
  const code = await startGame([first, ben]);
  first.answer(await first.request());
  await first.next("action_ack");
  const request = await ben.request();
  const clock = new FakeClock();
  const host = await restart({ clock });
  return { host, clock, code, ben, request, ann: await host.guest(first.welcome.token) };
}

test("after a restart the game waits for its people, who get their seats, hands and open requests back", async () => {
  const { host, clock, code, ann, ben, request } = await afterRestart();
  expect(ann.state.lobby).toMatchObject({ code, status: "playing", awaiting_return: true });
  expect(ann.state.game?.observation.players[0].river).toHaveLength(1);
  clock.advance(REUNION_WAIT_MS - 1);
  const back = await host.guest(ben.welcome.token);
  expect(back.state.lobby?.awaiting_return).toBe(false);
  expect(back.state.game).toMatchObject({ you: 1, observation: ben.state.game?.observation });
  expect(back.state.game?.request).toMatchObject({ ...request, time: { elapsed_ms: 0 } });
  back.answer(request);
  await Promise.all([ann.playOut(), back.playOut()]);
  expect(await replays(host, ann)).toHaveLength(1);
});

test.each(["the host continues", "they have waited long"])("whoever is not back is covered once %s", async (how) => {
  const { clock, ann } = await afterRestart();
  if (how === "the host continues") ann.send({ type: "continue_game" });
  else clock.advance(REUNION_WAIT_MS);
  await ann.next("state", ({ lobby }) => !lobby?.awaiting_return);
  clock.advance(COVER_AFTER_MS);
  expect((await ann.playOut()).lobby?.players[1]).toMatchObject({ is_ai: false, connected: false });
});

test("a restart keeps who has left, who hosts, and each computer player's kind", async () => {
  const before = await restart();
  const [ann, ben] = [await before.guest(), await before.guest()];
  await ben.join(await ann.create("Ann"), "Ben");
  ann.send({ type: "add_ai", level: "easy" }, { type: "add_ai", ai_type: "service" });
  ann.send({ type: "set_options", pace: "instant" }, { type: "start_game" }, { type: "leave_lobby" });
  await ben.request();
  const { lobby } = ben.state;
  const host = await restart();
  expect((await host.guest(ann.welcome.token)).state.lobby).toBeNull();
  const back = await host.guest(ben.welcome.token);
  expect(back.state.lobby).toEqual(lobby);
  back.answer(back.state.game?.request ?? (await back.request()));
  await back.request();
});

test("an exception in one game's engine ends that game alone, with its replay saved", async () => {
  const sound = seededSource("0".repeat(32), PRESETS.tenhou);
  const tileSource: TileSource = (round, dealer) => {
    if (round > 0) throw new Error("No second wall");
    return sound(round, dealer);
  };
  const host = await restart({ tileSource, env: { TENBOU_LOG_LEVEL: "silent" } });
  const [ann, ben] = [await host.guest(), await host.guest()];
  await startGame([ben]);
  await startGame([ann], { length: "east" });
  const { game } = await ann.playOut();
  expect(ann.messages).toContainEqual(expect.objectContaining({ type: "error", key: "limits.gameFailed" }));
  expect(await replays(host, ann)).toMatchObject([{ id: game?.replay_id, rounds: 1 }]);
  expect((await ben.playOut()).game?.replay_id).toBeTruthy();
});

test("while host.db is locked people sign in and play, the owner is told, and the writes catch up", async () => {
  const before = await restart();
  const owner = await before.owner();
  const release = lock("host.db");
  const { welcome } = await before.guest();
  const ann = await before.guest(welcome.token);
  expect(ann.welcome.player_id).toBe(welcome.player_id);
  await startGame([ann]);
  for (let move = 0; move < 3; move++) ann.answer(await ann.request());
  const request = await ann.request();
  expect((await owner.next("server_status")).warnings).toMatchObject([{ key: "limits.journalFailing" }]);
  expect(await health(before)).toMatchObject({ status: "ok", storage: "failing" });
  expect(JSON.stringify(ann.messages)).not.toContain("warnings");

  release();
  expect((await owner.next("server_status")).warnings).toBeUndefined();
  const back = await (await restart()).guest(welcome.token);
  const again = back.state.game?.request ?? (await back.request());
  expect(again.possible_actions).toEqual(request.possible_actions);
});

test("a game that ends while the library is locked is added when it is free", async () => {
  const host = await restart();
  const ann = await host.guest();
  const release = lock("library.db");
  await startGame([ann]);
  expect((await ann.playOut()).game?.replay_id).toBeNull();
  expect((await health(host)).storage).toBe("failing");
  release();
  await ann.next("state", ({ game }) => game?.replay_id);
  await until("the warning has gone", async () => (await health(host)).storage === "ok");
});

test("games that never reached the library are added at the next start, once each", async () => {
  const before = await restart();
  const ann = await before.guest();
  const release = lock("library.db");
  await startGame([ann]);
  await ann.playOut();
  ann.send({ type: "return_to_lobby" }, { type: "start_game" });
  await ann.playOut();
  await before.close();
  release();
  const journals = readFileSync(join(dataDir, "host.db"));

  for (const _start of ["saves them", "finds journals that it had no time to drop"]) {
    writeFileSync(join(dataDir, "host.db"), journals);
    const host = await restart();
    await until("they are saved", () => host.runningGames() === 0);
    expect(await replays(host, ann)).toHaveLength(2);
    await host.close();
  }
});

test.each([
  ["host.db", 0, "limits.hostDamaged"],
  ["host.db", 8192, "limits.hostDamaged"],
  ["library.db", 0, "limits.libraryDamaged"],
  ["library.db", 8192, "limits.libraryDamaged"],
])("a %s that is damaged from byte %i is set aside as it is, and the owner is told", async (file, offset, key) => {
  await (await restart()).close();
  const damaged = readFileSync(join(dataDir, file)).fill("damage", offset);
  writeFileSync(join(dataDir, file), damaged);
  const host = await restart();
  const kept = readdirSync(dataDir).filter((name) => name.startsWith(`${file}.damaged-`));
  expect(kept.map((name) => readFileSync(join(dataDir, name)).equals(damaged))).toEqual([true]);
  expect(await warnings(host)).toMatchObject({ warnings: [{ key, params: { path: join(dataDir, kept[0]) } }] });
  const ann = await host.guest();
  await startGame([ann]);
  expect((await ann.playOut()).game?.replay_id).toBeTruthy();
});

test("when another program has taken the remembered port, the host moves and says so", async () => {
  const { port, close } = await restart();
  await close();
  const other = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  await expect(restart({ port })).rejects.toThrow(`Port ${port} is in use`);
  const host = await restart();
  expect(await warnings(host)).toMatchObject({ warnings: [{ params: { usual: port, port: host.port } }] });
});

test("a session that is not used expires, sooner if it never entered a room", async () => {
  const host = await restart();
  const [named, nameless, regular] = [await host.guest(), await host.guest(), await host.guest()];
  for (const client of [named, regular]) await client.create("Ann");
  const start = Date.now();
  vi.useFakeTimers({ toFake: ["Date"] });
  const isKnownAfter = async (days: number, { welcome }: TestClient) => {
    vi.setSystemTime(start + days * 86_400_000);
    return (await (await restart()).guest(welcome.token)).welcome.player_id === welcome.player_id;
  };
  expect([await isKnownAfter(3, nameless), await isKnownAfter(300, regular)]).toEqual([false, true]);
  expect([await isKnownAfter(400, named), await isKnownAfter(400, regular)]).toEqual([false, true]);
});
