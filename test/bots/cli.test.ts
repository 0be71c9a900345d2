import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { TENBOU, tenbou } from "../kit/cli";
import { tempDir } from "../kit/host";
import { IGNORE_LAG } from "../kit/served";
import { eventually, program, statusOf } from "./hosts";
import { WireBot, tsumogiri } from "./wire-bot";

const dataDir = tempDir();
const inFolder = ["--data-dir", dataDir, "--json"];
const json = async (...args: string[]) => JSON.parse((await tenbou(...args, ...inFolder)).stdout);
const PYTHON_BOT = `exec:python3 '${join(ROOT, "examples/bot.py")}'`;

let server: ChildProcess;
let host: { url: string; owner_token: string; mjai_port: number };

beforeAll(async () => {
  const flags = ["--port", "0", "--grace-ms", "20000", "--bank-ms", "7", "--mjai-port", "0"];
  const child = spawn(process.execPath, [TENBOU, "serve", ...flags, ...inFolder], {
    env: { ...process.env, ...IGNORE_LAG },
  });
  server = child;
  host = JSON.parse((await once(createInterface(child.stdout), "line"))[0]);
});
afterAll(async () => {
  server.kill();
  await once(server, "exit");
  rmSync(dataDir, { recursive: true });
});

test("a token works on the running host until it is revoked, is kept nowhere, and its game is tailed", async () => {
  const tail = spawn(process.execPath, [TENBOU, "tail", "example", ...inFolder]);
  const rows: object[] = [];
  createInterface(tail.stdout).on("line", (line) => rows.push(JSON.parse(line)));
  const { token } = await json("token", "create", "example");
  const url = `${host.url.replace("http", "ws")}/ws/validate`;
  const { stdout } = await promisify(execFile)(process.execPath, [join(ROOT, "examples/bot.js"), url], {
    env: { TOKEN: token },
  });
  expect(stdout).toContain('{"type":"validation_result","passed":true}');
  await eventually(() =>
    expect(rows[0]).toMatchObject({ bot: "example", request_id: 1, status: "accepted", bank_ms: 7 }),
  );
  tail.kill();
  const late = spawn(process.execPath, [TENBOU, "tail", "--all", ...inFolder]);
  expect(JSON.parse((await once(createInterface(late.stdout), "line"))[0])).toEqual(rows[0]);
  late.kill();

  expect(host.mjai_port).toBeGreaterThan(0);
  expect(await json("token", "list")).toMatchObject([{ name: "example", players: 4 }]);
  for (const file of readdirSync(dataDir)) expect(readFileSync(join(dataDir, file)).includes(token)).toBe(false);
  await json("token", "revoke", "example");
  expect(await new WireBot(host, "validate", token).closed).toBe(1008);
});

test("the Python example passes the drills, and a program that cheats fails them with the reason", async () => {
  const [good, bad] = await Promise.all([
    tenbou("drill", PYTHON_BOT, "--json"),
    tenbou("drill", `exec:${program("cheats")}`),
  ]);
  expect([good.code, JSON.parse(good.stdout)]).toMatchObject([0, { passed: 12, failed: 0 }]);
  expect(bad.code).toBe(1);
  expect(bad.stdout).toContain("Request 1: That tile is not in the hand.");
});

test("a connected bot and two programs meet in the arena", async () => {
  const { token } = await json("token", "create", "guest");
  const bots: WireBot[] = [];
  const connect = () => {
    bots.push(new WireBot(host, "ranked", token, tsumogiri));
    if (bots.length < 4) bots[bots.length - 1].next("end_game").then(connect);
  };
  const seats = ["bot:guest", PYTHON_BOT, `mortal:${program("mortal")}`, "default"];
  const report = json("arena", "--games", "4", "--length", "single", "--seats", seats.join());
  await eventually(async () =>
    expect((await statusOf({ url: host.url, ownerToken: host.owner_token }, "guest"))?.state).toBe("wanted"),
  );
  connect();
  expect(await report).toMatchObject({ games: 4, seats: seats.map((name) => ({ name, chombo: 0 })) });
  expect(bots.map((bot) => bot.all("start_game")[0].id).sort()).toEqual([0, 1, 2, 3]);
});

test("the arena says why a program was given a chombo, once a game", async () => {
  const seats = `exec:${program("cheats")},default,default,default`;
  const { stderr } = await tenbou("arena", "--games", "4", "--length", "single", "--seats", seats, ...inFolder);
  expect(stderr.match(/chombo\. That tile is not in the hand\. It sent: \{/g)).toHaveLength(4);
});

test.each([
  ["exec:./no-such-program", /^tenbou: Cannot start/m],
  ["bot:nobody", /^tenbou: There is no bot named nobody$/m],
])("an arena with %s ends with the cause", async (seat, cause) => {
  const seats = [`exec:${program("hangs")}`, seat, "default", "default"].join();
  const { code, stderr } = await tenbou("arena", "--games", "4", "--workers", "1", "--seats", seats, ...inFolder);
  expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
});
