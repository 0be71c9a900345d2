import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { tempDir } from "../kit/host";

const folder = tempDir();
afterAll(() => rmSync(folder, { recursive: true }));

const ARENA = [join(ROOT, "bin", "tenbou.js"), "arena", "--data-dir", folder];
const MATCH = "--seats rule-based,random,default,random --games 24 --length single --seed 7";
const hasParallel = spawnSync("parallel", ["--version"], { encoding: "utf8" }).stdout?.startsWith("GNU parallel");

const arena = (args: string) =>
  spawnSync(process.execPath, [...ARENA, ...args.split(" ")], { cwd: folder, encoding: "utf8" });

function figures(args: string) {
  const { status, stdout, stderr } = arena(`${args} --json`);
  expect(status, stderr).toBe(0);
  const { seconds, ...rest } = JSON.parse(stdout);
  expect(seconds).toBeGreaterThanOrEqual(0);
  return rest;
}

let single: ReturnType<typeof figures>;
beforeAll(() => {
  single = figures(`${MATCH} --workers 1`);
});

test("reports the seats in the order given", () => {
  expect(single.games).toBe(24);
  expect(single.seats).toMatchObject(
    ["rule-based", "random", "default", "random"].map((name) => ({ name, chombo: 0 })),
  );
  expect(single.seats[0].win_rate).toBeGreaterThan(0.2);
  expect(single.seats[2]).toMatchObject({ win_rate: 0, riichi_rate: 0, call_rate: 0 });
});

test("one seed gives one result whatever the number of workers, and a finished run is played afresh", () => {
  expect(figures(`${MATCH} --workers 3`)).toEqual(single);
  expect(readdirSync(join(folder, "arena"))).toHaveLength(2);
  expect(figures(`${MATCH} --seed 8`).seats).not.toEqual(single.seats);
});

test.skipIf(!hasParallel)("shards run by GNU parallel merge to exactly the single run", () => {
  const shard = [process.execPath, ...ARENA, ...`${MATCH} --workers 1 --shard {}/3 --results part{}.jsonl`.split(" ")];
  const env = { ...process.env, PARALLEL_HOME: folder };
  expect(spawnSync("parallel", ["--quote", ...shard, ":::", "1", "2", "3"], { cwd: folder, env }).status).toBe(0);
  expect(figures("--merge part3.jsonl part1.jsonl part2.jsonl")).toEqual(single);
  expect(arena("--merge part1.jsonl part2.jsonl")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("16 of"),
  });
});

test("a killed run continues to the result of one that was not", async () => {
  const match = "--seats random,default --rules duel --games 1500 --length single --workers 1";
  const file = join(folder, "killed.jsonl");
  const child = spawn(process.execPath, [...ARENA, ...match.split(" "), "--results", file]);
  const closed = once(child, "close");
  await vi.waitUntil(() => existsSync(file) && readFileSync(file, "utf8").includes('{"game"'), {
    timeout: 50_000,
    interval: 2,
  });
  child.kill("SIGKILL");
  await closed;

  const { stdout, stderr } = arena(`${match} --results ${file} --csv`);
  expect(stderr).toMatch(/Continuing after \d+ of 1500/);
  expect(readFileSync(file, "utf8").match(/\{"game"/g)).toHaveLength(1500);
  expect(stdout).toBe(arena(`${match} --csv`).stdout);
});

test("rounds up to whole sets, and says when a gap means nothing yet", () => {
  const { stdout, stderr } = arena("--seats random,default,default --rules tenhou-3p --games 4 --length single");
  expect(stderr).toContain("Playing 6 games");
  expect(stdout).toContain("not yet significant");
});

test.each([
  ["--seats random,random,random,mortal", 'no seat "mortal"'],
  ["--seats random,random,random", "name 4 seats, not 3"],
  ["--seats random,random,random,random --rules tenhou-3p", "name 3 seats, not 4"],
  [`${MATCH} --shard 4/3`, "Expected I/N"],
  [`${MATCH} --games 0`, "whole number"],
  [`${MATCH} --seed=`, "A seed is"],
  ["--games 4", "--seats"],
])("%s is refused before anything is written", (args, cause) => {
  expect(arena(`${args} --results refused.jsonl`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
  expect(existsSync(join(folder, "refused.jsonl"))).toBe(false);
});

test("a results file that cannot be read is named", () => {
  expect(arena("--merge missing.jsonl")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^tenbou: .*missing\.jsonl/),
  });
});
