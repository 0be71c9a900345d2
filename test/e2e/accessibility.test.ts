import { describe, test } from "vitest";
import { hasBrowser } from "../kit/browser";
import { PHONE, button, useApp } from "./app";
import { expectAccessible } from "./axe";

describe.skipIf(!hasBrowser)("axe finds nothing serious", () => {
  const app = useApp();

  test("on the table, the result, the room, the rules editor and the start page", async () => {
    const page = await app.deal({ hands: ["234567m 345p 99p 67s"], draws: "8s" });
    await expectAccessible(page);
    await button(page, "Tsumo").click();
    await button(page, "Continue").click({ trial: true });
    await expectAccessible(page);
    await button(page, "Continue").click();
    await button(page, "Back to the room").click();
    await button(page, "Edit rules").click({ trial: true });
    await expectAccessible(page);
    await button(page, "Edit rules").click();
    await page.locator("summary", { hasText: "Points" }).click();
    await expectAccessible(page);
    await button(page, "Cancel").click();
    await button(page, "Leave").click();
    await button(page, "Play now").waitFor();
    await expectAccessible(page);
  }, 120_000);

  test("on an invitation, the yaku guide, the settings and the LLM prompts, on a phone", async () => {
    const { url, ownerToken } = await app.host();
    const page = await app.open(`${url}/join/ABCDEF#owner=${ownerToken}`, PHONE);
    await button(page, "Join").waitFor();
    await expectAccessible(page);
    for (const path of ["/lab/llm", "/yaku"]) {
      await page.goto(url + path);
      await page.locator("main h1, main .notice strong").first().waitFor();
      await expectAccessible(page);
    }
    await button(page, "Settings").tap();
    await expectAccessible(page);
  }, 120_000);
});
