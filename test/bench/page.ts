/** The page as a guest's phone runs it: Chromium with the processor slowed four times, against a real host. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, CDPSession, Page } from "playwright-core";
import type { Pace } from "../../src-shared/protocol/client";
import { launchBrowser } from "../kit/browser";
import type { TestClient } from "../kit/client";
import { type TestHost, startTestHost } from "../kit/host";
import { type Result, cost, percentile } from "./measure";
import { type Timings, bytesDownloaded, playByItself, recordTimings } from "./page-probes";

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const SLOWDOWN = 4;
const TAPS = 60;
/** How long a finger rests on the glass. */
const PRESS_MS = 60;
const GAMES = 10;
/** The first games fill caches and compile code, which is no leak. */
const WARM_UP_GAMES = 2;

interface Guest {
  page: Page;
  cdp: CDPSession;
  /** Hosts the room, and watches. */
  script: TestClient;
}

/** Follows an invitation into a room with three computer players, and waits for the table. */
async function sitDown(browser: Browser, host: TestHost, pace: Pace, slowdown: number): Promise<Guest> {
  const script = await host.guest();
  const code = await script.create("Host");
  script.send({ type: "stand" }, { type: "set_options", length: "east", pace, clock: null });
  const page = await (await browser.newContext(PHONE)).newPage();
  page.setDefaultTimeout(0);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(`${host.url}/join/${code}`);
  await page.getByLabel("Your name").fill("Guest");
  await page.getByRole("button", { name: "Join" }).tap();
  await page.getByRole("list", { name: "Seats" }).waitFor();
  script.send(...Array(3).fill({ type: "add_ai", level: "easy" }), { type: "start_game" });
  await page.locator(".own-hand").waitFor();
  return { page, cdp, script };
}

/** Real touches, at places that the page reports, so that no search of Playwright's runs among the tasks. */
async function tapThroughRounds({ page, cdp }: Guest): Promise<Timings> {
  const probe = await page.evaluateHandle(recordTimings);
  while ((await probe.evaluate(({ timings }) => timings.taps.length)) < TAPS) {
    const point = await probe.evaluate(({ nextTarget }) => nextTarget());
    await cdp.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await sleep(PRESS_MS);
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  return probe.evaluate(({ timings }) => timings);
}

/** In kilobytes, after each game. */
async function heapByGame({ page, cdp, script }: Guest): Promise<number[]> {
  const heaps: number[] = [];
  await page.evaluate(playByItself);
  for (let game = 0; game < WARM_UP_GAMES + GAMES; game++) {
    await script.next("state", ({ lobby }) => lobby?.status === "finished");
    script.send({ type: "return_to_lobby" });
    await page.locator(".start-bar").waitFor();
    await cdp.send("HeapProfiler.collectGarbage");
    heaps.push((await cdp.send("Runtime.getHeapUsage")).usedSize / 1000);
    script.send({ type: "start_game" });
    await script.next("state", ({ lobby }) => lobby?.status === "playing");
  }
  return heaps.slice(WARM_UP_GAMES - 1);
}

export async function run(): Promise<Result[]> {
  const [host, browser] = await Promise.all([startTestHost(), launchBrowser()]);
  try {
    const guest = await sitDown(browser, host, "fast", SLOWDOWN);
    const bytes = await guest.page.evaluate(bytesDownloaded);
    const { taps, longTasks } = await tapThroughRounds(guest);
    await Promise.all([guest.page.close(), guest.script.close()]);
    const heaps = await heapByGame(await sitDown(browser, host, "instant", 1));
    return [
      cost("page", "KB downloaded before the table shows", bytes / 1000),
      cost("page/tap", "ms from a tap to its frame, median", percentile(taps, 50)),
      cost("page/tap-p95", "ms from a tap to its frame", percentile(taps, 95)),
      cost("page/long-tasks", `tasks over 50 ms during ${TAPS} taps of play`, longTasks.length),
      cost("page/longest-task", "ms, or 0 if none is over 50", Math.max(0, ...longTasks)),
      cost("page/heap", `KB after ${GAMES} games`, heaps[GAMES]),
      cost("page/heap-growth", "KB a game", (heaps[GAMES] - heaps[0]) / GAMES),
      cost("page/heap-growth-late", "KB a game, in the later half", (heaps[GAMES] - heaps[GAMES / 2]) / (GAMES / 2)),
    ];
  } finally {
    await browser.close();
    await host.close();
  }
}
