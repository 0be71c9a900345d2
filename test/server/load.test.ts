import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { Capacity } from "../../src-main/load/capacity";
import { quotaMeter } from "../../src-main/load/cgroup";
import { LoadLevel, type LoadSample } from "../../src-main/load/load-level";
import { SteadyClock } from "../../src-main/load/steady-clock";
import { FakeClock } from "../kit/clock";
import { IDLE, tempDir } from "../kit/host";
import { health } from "../kit/served";
import { createBotToken } from "../kit/surface";
import { hostForTest, startGame } from "../lobby/tables";

/** The first letter of the level after each sample. */
function levels(...samples: (number | Partial<LoadSample>)[]): string {
  const level = new LoadLevel({ busyMs: 100, overloadedMs: 250, severeMs: 1500 });
  const whole = samples.map((sample) => ({ ...IDLE, ...(typeof sample === "number" ? { lagMs: sample } : sample) }));
  return whole.map((sample) => level.next(sample)[0]).join("");
}

const times = <Value>(count: number, value: Value): Value[] => Array(count).fill(value);

test("lasting lag raises the load a step at a time, a spike does not, and severe lag overloads at once", () => {
  expect(levels(...times(6, 300))).toBe("nnbbbo");
  expect(levels(900, 900, 0, 900, 900, 0)).toBe("nnnnnn");
  expect(levels(0, 1500)).toBe("no");
});

test("the load falls slowly, and only well below the mark that raised it", () => {
  expect(levels(1500, ...times(12, 0))).toBe("oooooobbbbbbn");
  expect(levels(...times(3, 100), ...times(10, 90))).toBe("nnbbbbbbbbbbb");
});

test("a used-up CPU quota and throttling count as lag does", () => {
  expect(levels(...times(6, { cpu: 0.8 }))).toBe("nnbbbb");
  expect(levels(...times(6, { cpu: 1 }))).toBe("nnbbbo");
  expect(levels(...times(6, { throttled: 0.7 }))).toBe("nnbbbo");
});

test("CPU is measured against the quota of the process's own group, if it has one", () => {
  const root = tempDir();
  onTestFinished(() => rmSync(root, { recursive: true }));
  const clock = new FakeClock();
  expect(quotaMeter(clock, root)()).toEqual({ cpu: 0, throttled: 0 });

  const group = join(root, "sys/fs/cgroup/system.slice/tenbou.service");
  for (const folder of [group, join(root, "proc/self")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(root, "proc/self/cgroup"), "0::/system.slice/tenbou.service\n");
  const stat = (used: number, periods: number, throttled: number) =>
    writeFileSync(join(group, "cpu.stat"), `usage_usec ${used}\nnr_periods ${periods}\nnr_throttled ${throttled}\n`);
  stat(1_000_000, 100, 10);
  const [unlimited, limited] = ["max", "200000"].map((quota) => {
    writeFileSync(join(group, "cpu.max"), `${quota} 100000\n`);
    return quotaMeter(clock, root);
  });
  clock.advance(1000);
  stat(2_500_000, 110, 14);
  expect([unlimited(), limited()]).toEqual([
    { cpu: 0, throttled: 0 },
    { cpu: 0.75, throttled: 0.4 },
  ]);
});

test("time that the host lost is measured as lag, and counts against no deadline", () => {
  const timers = new FakeClock();
  let lost = 0;
  const clock = new SteadyClock({ now: () => timers.now() + lost, after: (ms, ring) => timers.after(ms, ring) });
  const deadline = vi.fn();
  clock.after(3000, deadline);
  timers.advance(1000);
  lost = 3_600_000;
  timers.advance(1000);
  expect([clock.now(), clock.takeLag(), clock.takeLag()]).toEqual([2100, lost, 0]);
  expect(deadline).not.toHaveBeenCalled();
  timers.advance(1000);
  expect(deadline).toHaveBeenCalledOnce();
});

test("background work waits until the load is normal, or until it is called off", async () => {
  const capacity = new Capacity(1, () => false);
  capacity.setLoad("overloaded");
  const [started, stop] = [vi.fn(), new AbortController()];
  const waiting = capacity.whenCalm().then(started);
  const stopped = capacity.whenCalm(stop.signal);
  capacity.setLoad("busy");
  stop.abort();
  await expect(stopped).rejects.toThrow("aborted");
  expect(started).not.toHaveBeenCalled();
  capacity.setLoad("normal");
  await waiting;
});

test("an overloaded host refuses new rooms and games and holds back an arena, while a running game goes on", async () => {
  let sample = IDLE;
  const host = await hostForTest({ load: () => sample });
  const [ann, ben, cat] = [await host.guest(), await host.guest(), await host.guest()];
  expect(ann.messages[1]).toEqual({ type: "server_status", load: "normal", accepting_games: true });
  await startGame([ann]);
  await ben.create("Ben");
  for (let seat = 1; seat < 4; seat++) ben.send({ type: "add_ai" });

  sample = { ...IDLE, lagMs: 60_000 };
  expect(await cat.next("server_status")).toMatchObject({ load: "overloaded", accepting_games: false });
  const headers = { Authorization: `Bearer ${host.ownerToken}` };
  const body = JSON.stringify({ seats: times(4, "default"), games: 4, seed: "1", preset: "tenhou", length: "single" });
  const { id } = await (await fetch(`${host.url}/api/arena`, { method: "POST", headers, body })).json();
  const played = async () => (await (await host.get(`/api/arena/${id}`)).json()).played;
  ben.send({ type: "start_game" });
  cat.send({ type: "create_lobby", name: "Cat" });
  for (const client of [ben, cat]) expect((await client.next("error")).code).toBe("busy");
  expect(await health(host)).toMatchObject({ status: "ok", load: "overloaded", accepting_games: false });
  await ann.playOut();

  sample = IDLE;
  expect(await cat.next("server_status")).toMatchObject({ load: "busy", accepting_games: true });
  await cat.create("Cat");
  expect(await played()).toBe(0);
  await vi.waitFor(async () => expect(await played()).toBe(4), 50_000);
});

test("at the game limit nothing new starts, and everyone hears when there is room again", async () => {
  const host = await hostForTest({ env: { TENBOU_MAX_ACTIVE_GAMES: "1" } });
  const [ann, ben] = [await host.guest(), await host.guest()];
  await startGame([ann]);
  expect(await ben.next("server_status")).toMatchObject({ load: "normal", accepting_games: false });
  ben.send({ type: "create_lobby", name: "Ben" });
  expect((await ben.next("error")).code).toBe("busy");
  const headers = { Authorization: `Bearer ${await createBotToken(host, "robot")}` };
  const bot = new WebSocket(`${host.url.replace("http", "ws")}/ws/ranked`, { headers });
  expect((await once(bot, "close"))[0]).toBe(1013);
  await ann.playOut();
  expect((await ben.next("server_status")).accepting_games).toBe(true);
});
