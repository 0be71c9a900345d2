/** The built page in Chromium, against a real host. */
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import type { HostOptions } from "../../src-main/host";
import type { ClientMessage } from "../../src-shared/protocol/client";
import { PRESETS } from "../../src-shared/rules/presets";
import { launchBrowser } from "../kit/browser";
import { type TestHost, startTestHost } from "../kit/host";
import { type Rig, riggedSource } from "../kit/rigged";

/** A name for loopback under which the page is not a secure context, as it is not for a guest on the LAN. */
export const PLAIN_HTTP_HOST = "tenbou.test";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 780, height: 360 } };

type Options = Omit<Extract<ClientMessage, { type: "set_options" }>, "type">;

export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
export const handTile = (page: Page, name: string) =>
  page.locator(`.own-hand button:has([data-tile="${name}"])`).last();
export const tilesIn = (within: Locator) =>
  within.locator("[data-tile]").evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute("data-tile")).join(" "));
export const myTurn = (page: Page) => page.locator(".own-hand .playable").first().waitFor();

/** Call it in a `describe`. A test fails if any of its pages throws or breaks the content security policy. */
export function useApp() {
  let browser: Browser;
  let hosts: TestHost[] = [];
  let problems: string[] = [];
  beforeAll(async () => {
    browser = await launchBrowser({ args: [`--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await Promise.all(hosts.map((host) => host.close()));
    const found = problems;
    [hosts, problems] = [[], []];
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  async function host(options?: Partial<HostOptions>) {
    const started = await startTestHost(options);
    hosts.push(started);
    return started;
  }

  /** Each page has a browser profile of its own, so each is a different person. */
  async function open(url: string, device: BrowserContextOptions = DESKTOP, session?: string) {
    const origins = session
      ? [{ origin: new URL(url).origin, localStorage: [{ name: "tenbou.session", value: session }] }]
      : [];
    const context = await browser.newContext({
      locale: "en-US",
      reducedMotion: "reduce",
      storageState: { cookies: [], origins },
      ...device,
    });
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  /** The page of the first dealer, in a one-deal game against dummies, who only ever discard what they draw. */
  async function deal(rig: Rig, options: Options = {}, device: BrowserContextOptions = DESKTOP) {
    const rules = { ...PRESETS[options.preset ?? "tenhou"], ...options.rules };
    const table = await host({ tileSource: riggedSource(rules, rig) });
    const script = await table.guest();
    await script.create("Ann");
    script.send({ type: "set_options", length: "single", pace: "instant", clock: null, ...options });
    for (let seat = 1; seat < rules.players; seat++) script.send({ type: "add_ai", ai_type: "dummy" });
    await script.next("state", ({ lobby }) => lobby?.players.length === rules.players);
    script.send({ type: "start_game" });
    await script.request();
    const page = await open(table.url, device, script.welcome.token);
    await myTurn(page);
    return page;
  }

  return { host, open, deal };
}
