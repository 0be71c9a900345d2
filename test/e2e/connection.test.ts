import { rmSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasBrowser } from "../kit/browser";
import { IDLE, tempDir } from "../kit/host";
import { until } from "../kit/served";
import { startGame } from "../lobby/tables";
import { PHONE, button, myTurn, useApp } from "./app";

describe.skipIf(!hasBrowser)("the page when the host is in trouble", () => {
  const app = useApp();

  test("Create is disabled while games are refused, and a busy host says so", async () => {
    let sample = IDLE;
    const page = await app.open((await app.host({ load: () => sample })).url, PHONE);
    await button(page, "Create a room").waitFor();
    sample = { ...IDLE, lagMs: 60_000 };
    await page.getByText("too busy for a new game").waitFor();
    expect(await button(page, "Create a room").isDisabled()).toBe(true);
    sample = { ...IDLE, lagMs: 100 };
    await page.getByText("The host is busy, so it may answer slowly.").waitFor();
    expect(await button(page, "Create a room").isEnabled()).toBe(true);
  });

  test("a full server is tried again after 15 s, then 30 s, then 60 s", async () => {
    const host = await app.host({ env: { TENBOU_MAX_CONNECTIONS: "1" } });
    const first = await host.guest();
    const page = await app.open("about:blank", PHONE);
    let attempts = 0;
    page.on("websocket", () => attempts++);
    // Long waits are noted, and end when the test says.
    await page.addInitScript(() => {
      const { setTimeout } = window;
      const long: [ms: number, ring: () => void][] = [];
      Object.assign(window, {
        long,
        setTimeout: (ring: () => void, ms = 0) => (ms >= 15_000 ? long.push([ms, ring]) && -1 : setTimeout(ring, ms)),
      });
    });
    await page.goto(host.url);
    await page.getByText("The server is full.").waitFor();
    for (const [nth, wait] of [15_000, 30_000, 60_000].entries()) {
      await until("it waits", () => page.evaluate(`long.length > ${nth}`));
      expect([await page.evaluate(`long[${nth}][0]`), attempts]).toEqual([wait, nth + 1]);
      if (nth === 2) await first.close();
      await page.evaluate(`long[${nth}][1]()`);
    }
    await button(page, "Create a room").waitFor();
  });

  test("after a restart the page finds its seat by itself, and the room's host can go on without the absent", async () => {
    const dataDir = tempDir();
    onTestFinished(() => rmSync(dataDir, { recursive: true }));
    const before = await app.host({ dataDir });
    const [ann, ben] = [await before.guest(), await before.guest()];
    await startGame([ann, ben], { clock: null });
    await ann.request();
    const page = await app.open(before.url, PHONE, ann.welcome.token);
    await myTurn(page);
    await before.close();
    await page.getByText("The connection was lost.").waitFor();
    await app.host({ dataDir, port: undefined });
    const notice = page.getByText("Waiting for Guest 1.");
    await notice.waitFor();
    await button(page, "Continue without them").click();
    await notice.waitFor({ state: "detached" });
    await myTurn(page);
  });
});
