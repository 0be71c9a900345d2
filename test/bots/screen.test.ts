import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { button, tilesIn, useApp } from "../e2e/app";
import { expectAccessible } from "../e2e/axe";
import { hasBrowser } from "../kit/browser";
import { rigged } from "./hosts";
import { type Policy, WireBot, newToken, tsumogiri } from "./wire-bot";

describe.skipIf(!hasBrowser)("the Bot Lab", () => {
  const app = useApp();

  test("takes an author from a new token to the reason for a rejection, and to the mended bot's answer", async () => {
    const host = await app.host(rigged({ hands: ["2409p 123456s 1m 56z"], draws: "1z 2z 3z 3p" }));
    const page = await app.open(host.ownerLink);
    await page.getByRole("link", { name: "Bot Lab" }).click();
    await button(page, "New bot token").click();
    await page.getByLabel("Name").fill("my-bot");
    await button(page, "Create").click();
    const token = (await page.locator(".lab-copyable code").first().textContent()) ?? "";
    await expectAccessible(page);
    await button(page, "Close").click();

    const meta = { mask_bits: 2 ** 45 + 2 ** 38, q_values: [0.25, -1] };
    const slip: Policy = (request) =>
      request.request_id === 2 ? { type: "chi", consumed: ["4p", "5p"], meta } : tsumogiri(request);
    await new WireBot(host, "validate", token, slip).closed;
    await button(page, "rejected 1").click();
    await page.locator(".lab-rows button").click();
    await page.getByText("The five in the hand is red.").waitFor();
    expect(await page.locator("mark.rejected").textContent()).toBe('"5p"');
    expect(await tilesIn(page.locator(".lab-hand .hand-row"))).toBe("1m 2p 4p 0p 9p 1s 2s 3s 4s 5s 6s 5z 6z");
    expect(await page.locator(".lab-meta").textContent()).toMatch(/chi.*0\.250none-1\.000/);
    await expectAccessible(page);

    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject({
      request_id: 2,
      status: "rejected",
    });

    await button(page, "Ask again").click();
    new WireBot(host, "ranked", token, () => ({ type: "chi", consumed: ["4p", "5pr"] }));
    await page.locator(".lab-detail .ack.accepted").waitFor();
  });

  test("the owner seats a bot in a room", async () => {
    const host = await app.host();
    const token = await newToken(host, "my-bot");
    await (await host.owner()).create("Owner");
    const page = await app.open(host.ownerLink);
    await button(page, "Seat a bot").click();
    await page.getByRole("button", { name: /^my-bot/ }).click();
    const away = page.locator(".seat", { hasText: "my-bot" }).locator(".badge.loss");
    await away.waitFor();
    new WireBot(host, "ranked", token);
    await away.waitFor({ state: "detached" });
  });
});
