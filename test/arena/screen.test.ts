import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, useApp } from "../e2e/app";
import { expectAccessible } from "../e2e/axe";
import { hasBrowser } from "../kit/browser";

describe.skipIf(!hasBrowser)("the arena screen", () => {
  const app = useApp();

  async function start(games: number) {
    const page = await app.open((await app.host()).ownerLink);
    await page.getByRole("link", { name: "Arena" }).click();
    await page.getByLabel("Rules").selectOption("duel");
    await page.getByLabel("Length").selectOption("single");
    await page.getByLabel("Player 1").selectOption("rule-based:easy");
    await page.getByLabel("Player 2").selectOption("default");
    await page.getByLabel("Games").fill(String(games));
    await button(page, "Start").click();
    return page;
  }

  async function saved(page: Page, format: string) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
    return readFileSync(await download.path(), "utf8");
  }

  test("the owner runs a match, reads and saves its figures, and replays a game", async () => {
    const page = await start(30);
    await page.getByText("Finished").waitFor();
    expect(await page.locator(".verdicts").textContent()).toMatch(/^rule-based:easy places .* better than default/);
    expect(await page.locator(".uplot canvas").count()).toBe(1);
    await expectAccessible(page);
    expect(await saved(page, "CSV")).toContain("\ndefault,30,");
    expect(JSON.parse(await saved(page, "JSON"))).toMatchObject({ games: 30, sets: 15 });

    await button(page, "Next page").click();
    await page.getByRole("link", { name: "Game 14" }).click();
    await page.locator(".viewer [data-tile]").first().waitFor();
    expect(await page.locator(".viewer").textContent()).toContain("rule-based:easy");
  });

  test("a run stops, continues and is deleted", async () => {
    const page = await start(100_000);
    await button(page, "Stop").click();
    await button(page, "Continue").click();
    await page.getByText("Running").waitFor();
    await button(page, "Delete this run").click();
    await button(page, "Delete").click();
    await page.getByText("None yet").waitFor();
    await expectAccessible(page);
  });

  test("a guest is not shown it", async () => {
    const page = await app.open(`${(await app.host()).url}/arena`);
    await page.locator(".notice strong").waitFor();
    expect(await page.getByRole("link", { name: "Arena" }).count()).toBe(0);
    expect(await button(page, "Start").count()).toBe(0);
  });
});
