import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { hasBrowser } from "../kit/browser";
import { button, useApp } from "./app";

async function expectAccessible(page: Page) {
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
}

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
});
