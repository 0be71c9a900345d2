import { once } from "node:events";
import { type AddressInfo, type Socket, connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasBrowser } from "../kit/browser";
import { Machine, hasNamespaces } from "../lan/machines";
import { startGame } from "../lobby/tables";
import { DESKTOP, PHONE, button, myTurn, tilesIn, useApp } from "./app";
import { expectAccessible } from "./axe";

/** A way to the host that can lose its connections without closing them, as Wi-Fi does. */
async function unreliableWayTo(port: number) {
  const streams: Socket[] = [];
  const way = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const stream of [near, far]) streams.push(stream.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(way.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    way.close();
    for (const stream of streams) stream.destroy();
  });
  const goQuiet = () => {
    for (const stream of streams) stream.unpipe();
  };
  return { url: `http://127.0.0.1:${(way.address() as AddressInfo).port}`, goQuiet };
}

describe.skipIf(!hasBrowser)("game night", { timeout: 120_000 }, () => {
  const app = useApp();

  test.skipIf(!hasNamespaces)(
    "the owner's switch shows a link, by which a phone on another machine joins",
    async () => {
      const { laptop, phone } = await Machine.pair();
      onTestFinished(async () => {
        await Promise.all([laptop.close(), phone.close()]);
      });
      const { url, port, owner_token } = await laptop.serve();
      const ann = await app.open(`${url}/#owner=${owner_token}`);
      await button(ann, "Create a room").click();
      await ann.getByLabel("Open to this network").click();
      const link = new URL(await ann.locator(".invitation code").innerText());
      expect(link.host).toBe(`${laptop.address}:${port}`);
      await ann.getByRole("img", { name: `QR code for ${link}` }).waitFor();
      await ann.getByText("My friend cannot connect").click();
      await expectAccessible(ann);

      const ben = await app.open((await phone.reach(link.hostname, port, 20)) + link.pathname, PHONE);
      await ben.getByLabel("Your name").fill("Ben");
      await button(ben, "Join").tap();
      await ann.getByRole("list", { name: "Seats" }).getByText("Ben").waitFor();
      await ann.getByLabel("Open to this network").click();
      await button(ann, "Close to the network").click();
      await ben.getByText("The connection was lost").waitFor();
    },
  );

  test("the host pauses; a guest who left comes back by the link, watches, and is let back in", async () => {
    const host = await app.host();
    const scripts = [await host.guest(), await host.guest()];
    const code = await startGame(scripts, { coach: true });
    await scripts[0].request();
    const ann = await app.open(host.url, DESKTOP, scripts[0].welcome.token);
    const ben = await app.open(host.url, PHONE, scripts[1].welcome.token);
    await button(ann, "Coach").click();
    await ann.locator(".own-hand").getByRole("img", { name: "The coach's choice" }).waitFor();
    await ann.locator(".coach-panel .choices").waitFor();
    await expectAccessible(ann);
    await button(ann, "Pause").click();
    await ben.getByText("Waiting for Ann to resume.").waitFor();
    await ben.locator(".plate", { hasText: "Ann" }).getByText("Coached").waitFor();
    expect(await ann.locator(".playable").count()).toBe(0);

    const hand = await tilesIn(ben.locator(".near-hand"));
    await button(ben, "Menu").tap();
    await button(ben, "Leave").tap();
    await button(ben.getByRole("dialog", { name: "Leave the game?" }), "Leave").tap();
    await button(ben, "Play now").waitFor();
    await ben.goto(`${host.url}/join/${code}`);
    await ben.getByLabel("Your name").fill("Ben");
    await button(ben, "Join").tap();
    await button(ben, "Watch").tap();
    await ben.getByText("The host can let you back in").waitFor();
    expect(await tilesIn(ben.locator(".hand-row"))).toBe("");

    await button(ann, "Let Ben back in").click();
    await ben.locator(".own-hand").waitFor();
    expect(await tilesIn(ben.locator(".near-hand"))).toBe(hand);
    await button(ann.getByRole("alert"), "Resume").click();
    await myTurn(ann);
  });

  test("a phone that wakes to a dead connection finds out, and catches up", async () => {
    const host = await app.host();
    const [ann, ben] = [await host.guest(), await host.guest()];
    await startGame([ann, ben], { clock: null });
    const way = await unreliableWayTo(host.port);
    const phone = await app.open(way.url, PHONE, ben.welcome.token);
    await phone.locator(".own-hand").waitFor();
    way.goQuiet();
    ann.answer(await ann.request());
    await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await phone.locator(".river .tile").waitFor();
  });

  test("the desktop window gets its settings back from the host", async () => {
    const host = await app.host();
    async function newWindow() {
      const page = await app.open("about:blank");
      await page.addInitScript((token) => {
        Object.assign(window, { tenbou: { ownerToken: async () => token, onFilesOpened: () => () => {} } });
      }, host.ownerToken);
      await Promise.all([page.waitForResponse("**/api/preferences"), page.goto(host.url)]);
      return page;
    }
    const first = await newWindow();
    await Promise.all([first.waitForResponse("**/api/preferences"), first.getByLabel("Your name").fill("Ann")]);
    const name = (await newWindow()).getByLabel("Your name");
    await vi.waitFor(async () => expect(await name.inputValue()).toBe("Ann"), 20_000);
  });
});
