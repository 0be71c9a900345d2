/** What only a host in its own process can be put through. */
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { TestClient } from "../kit/client";
import { tempDir } from "../kit/host";
import { IGNORE_LAG, type Served, health, serve, until } from "../kit/served";
import { startGame } from "../lobby/tables";

async function folder() {
  const dataDir = tempDir();
  const hosts: Served[] = [];
  onTestFinished(async () => {
    await Promise.all(hosts.map((host) => host.stop("SIGKILL")));
    rmSync(dataDir, { recursive: true });
  });
  return async (env: NodeJS.ProcessEnv = IGNORE_LAG) => {
    const host = await serve(dataDir, env);
    hosts.push(host);
    return { ...host, guest: async (token?: string) => (await TestClient.connect(host.url)).hello({ token }) };
  };
}

describe.skipIf(process.platform !== "linux")("on Linux", () => {
  test("a host that was frozen for longer than a seat's clock charges nothing for it, and is overloaded", async () => {
    const host = await (await folder())({});
    const ann = await host.guest();
    await until("it accepts games", async () => (await health(host)).accepting_games);
    await startGame([ann], { clock: { grace_ms: 2000, bank_ms: 0 } });
    const request = await ann.request();
    host.child.kill("SIGSTOP");
    // The freeze itself is what takes this long.
    await sleep(2500);
    ann.answer(request);
    host.child.kill("SIGCONT");
    expect((await ann.next("action_ack")).status).toBe("accepted");
    await until("it says so", () => ann.messages.some((message) => "load" in message && message.load === "overloaded"));
  });

  test("a disk that takes no more does not stop play, and the writes catch up", async () => {
    const start = await folder();
    const host = await start();
    const limitFiles = (bytes: string) => execFileSync("prlimit", [`--pid=${host.child.pid}`, `--fsize=${bytes}:`]);
    limitFiles("0");
    const ann = await host.guest();
    await startGame([ann]);
    await ann.playOut();
    ann.send({ type: "return_to_lobby" }, { type: "start_game" });
    ann.answer(await ann.request());
    await ann.request();
    expect(await health(host)).toMatchObject({ status: "ok", storage: "failing" });

    limitFiles("unlimited");
    await until("the writes have caught up", async () => (await health(host)).storage === "ok");
    await host.stop("SIGKILL");
    const next = await start();
    const back = await next.guest(ann.welcome.token);
    expect(back.state.game?.observation.players[0].river).toEqual(ann.state.game?.observation.players[0].river);
    const headers = { Authorization: `Bearer ${ann.welcome.token}` };
    expect(await (await fetch(`${next.url}/api/replays`, { headers })).json()).toHaveLength(1);
  });
});
