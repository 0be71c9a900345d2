import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, test, vi } from "vitest";
import { hasBrowser } from "../kit/browser";
import { tempDir } from "../kit/host";
import { fileOf, playedRecord } from "../kit/records";
import { DESKTOP, PHONE, button, tilesIn, useApp } from "./app";
import { expectAccessible } from "./axe";

const oneDeal = (seed: string) => playedRecord(seed, "tenhou", { length: "single" });
const upload = (page: Page, name: string, text: string) =>
  page
    .locator("input[type=file]:not([webkitdirectory])")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const untilCount = (page: Page, selector: string, count: number) =>
  vi.waitFor(async () => expect(await page.locator(selector).count()).toBe(count), { timeout: 20_000 });

describe.skipIf(!hasBrowser)("replays", () => {
  const app = useApp();

  async function library(device = DESKTOP) {
    const host = await app.host();
    const page = await app.open(`${host.url}/replays#owner=${host.ownerToken}`, device);
    await page.getByText("No saved games yet").waitFor();
    return page;
  }

  test("the owner imports by folder, drop and paste, and then keeps the library", async () => {
    const page = await library();
    const folder = tempDir();
    mkdirSync(join(folder, "logs"));
    writeFileSync(join(folder, "logs", "good.mjson"), fileOf(oneDeal("folder"), "mjai"));
    writeFileSync(join(folder, "logs", "bad.txt"), "not a log");
    await page.locator("input[webkitdirectory]").setInputFiles(join(folder, "logs"));
    await page.getByText("Imported: 1. Already in the library: 0. Files that failed: 1.").waitFor();
    expect(await page.locator(".import-status li").first().innerText()).toContain("bad.txt");

    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "dropped.json"));
        return transfer;
      },
      fileOf(oneDeal("drop"), "tenhou6"),
    );
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await untilCount(page, ".saved-game", 2);
    await button(page, "Paste").click();
    await page
      .getByRole("dialog")
      .getByRole("textbox")
      .fill("https://tenhou.net/0/?log=2024060112gm-00a9-0000-0123abcd&tw=1");
    await button(page, "Import").click();
    await page.getByText("https://tenhou.net/0/log/?2024060112gm-00a9-0000-0123abcd").waitFor();

    const first = page.locator(".saved-game").first();
    await button(first, "Star").click();
    await button(first, "Rename").click();
    await page.getByLabel("Title", { exact: true }).fill("<i>Comeback</i>");
    await button(page, "Save").click();
    await button(first, "Delete").click();
    await button(first, "Undo").click();
    await first.getByRole("link", { name: "<i>Comeback</i>" }).waitFor();
    await expectAccessible(page);
    await page.getByRole("searchbox").fill("comeback");
    await button(page, "Starred").click();
    await untilCount(page, ".saved-game", 1);

    await button(page, "Export all").click();
    await page.getByLabel("Folder on this computer").fill(join(folder, "out"));
    await button(page, "Export 2 games").click();
    await page.getByText(`Games written to ${join(folder, "out")}: 2.`).waitFor();
    await button(page.getByRole("dialog"), "Close").click();
    rmSync(folder, { recursive: true });

    await first.getByRole("link", { name: 'P%412 & "co"' }).click();
    await button(page, "Review 2 games").click();
    await page.getByText("Games reviewed: 2 of 2.").waitFor();
    await expectAccessible(page);
    expect(await page.locator("h1").innerText()).toBe('P%412 & "co"');
  });

  test("a student steps through a game, shares a mistake and plays on from it", async () => {
    const page = await library();
    await upload(page, "game.tenbou", fileOf(oneDeal("viewer"), "tenbou"));
    await page.getByRole("link", { name: "Open the game" }).click();
    await page.locator(".decisions").waitFor();
    await page.keyboard.press("ArrowRight");
    await page.locator(".stage").hover();
    await page.mouse.wheel(0, 100);
    await page.waitForURL(/position=2$/);
    await page.keyboard.press("h");
    await untilCount(page, ".far-hand [data-tile]", 0);

    await page.keyboard.press("v");
    await page.locator(".decisions").waitFor();
    await page.getByLabel("Show", { exact: true }).selectOption("close");
    await page.locator(".decisions .lines button").first().click();
    const [sentence, hand] = [await page.locator(".verdict p").innerText(), await tilesIn(page.locator(".near-hand"))];
    expect(sentence).toMatch(/^The strategy /);
    await page.waitForURL(
      (url) => url.searchParams.get("seat") === "1" && Number(url.searchParams.get("position")) > 2,
    );
    await expectAccessible(page);
    await page.reload();
    expect(await page.locator(".verdict p").innerText()).toBe(sentence);

    await button(page, "Game").click();
    const [report] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Save this seat's review as a page").click(),
    ]);
    expect(readFileSync(await report.path(), "utf8")).toContain(sentence);

    await button(page, "Play from here").click();
    await page.locator(".own-hand .tile").first().waitFor();
    expect(await tilesIn(page.locator(".near-hand"))).toBe(hand);
  });

  test("a file opened from the desktop goes straight to the viewer, which fits a phone", async () => {
    const host = await app.host();
    const page = await app.open(host.url, PHONE);
    await page.addInitScript(
      ([token, text]) => {
        const files = [{ name: "game", bytes: new TextEncoder().encode(text) }];
        const onFilesOpened = (listener: (opened: unknown) => void) => setTimeout(listener, 0, files);
        Object.assign(window, { tenbou: { ownerToken: async () => token, onFilesOpened } });
      },
      [host.ownerToken, fileOf(oneDeal("opened"), "mjai")],
    );
    await page.reload();
    await button(page, "Next decision").click();
    await page.locator(".choices").waitFor();
    const overflow = await page
      .locator("main, .choices")
      .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
    expect(overflow).toEqual([0, 0]);
  });
});
