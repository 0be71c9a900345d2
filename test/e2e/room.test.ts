import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { hasBrowser } from "../kit/browser";
import { PHONE, button, myTurn, tilesIn, useApp } from "./app";

const jsonFile = (text: string) => ({ name: "ours.json", mimeType: "application/json", buffer: Buffer.from(text) });
const changes = (page: Page) => page.getByRole("list", { name: "Changes from the preset" }).getByRole("listitem");

describe.skipIf(!hasBrowser)("the start page and the room", () => {
  const app = useApp();

  async function createRoom() {
    const host = await app.host();
    const page = await app.open(host.url);
    await button(page, "Create a room").click();
    const code = (await page.getByRole("heading", { name: /^Room / }).innerText()).slice("Room ".length);
    return { host, page, code };
  }

  test("Play now deals at once, within 300 KB, and a second tab takes the seat over", async () => {
    const host = await app.host();
    const page = await app.open(host.url);
    await button(page, "Play now").click();
    await myTurn(page);
    const downloaded = await page.evaluate(() =>
      performance
        .getEntries()
        .reduce((sum, entry) => sum + (entry instanceof PerformanceResourceTiming ? entry.transferSize : 0), 0),
    );
    expect(downloaded).toBeGreaterThan(0);
    expect(downloaded).toBeLessThan(300_000);

    const second = await page.context().newPage();
    await second.goto(host.url);
    await myTurn(second);
    await button(page, "Use it here").click();
    await second.getByText("Tenbou is open in another window.").waitFor();
    await page.getByRole("alert").waitFor({ state: "detached" });
  });

  test("a guest sees the host's changes to the rules in plain words", async () => {
    const { host, page, code } = await createRoom();
    const guest = await app.open(host.url, PHONE);
    await guest.getByLabel("Your name").fill("Ben");
    await guest.getByLabel("Room code").fill("NOSUCH");
    await button(guest, "Join").tap();
    await guest.getByText(/NOSUCH does not exist/).waitFor();
    await guest.getByLabel("Room code").fill(code);
    await button(guest, "Join").tap();

    await button(page, "Edit rules").click();
    const editor = page.getByRole("dialog");
    await editor.getByLabel("Preset").first().selectOption("Mahjong Soul");
    for (const group of ["The game", "Tiles", "Winning"]) await editor.locator("summary", { hasText: group }).click();
    await editor.getByRole("combobox", { name: /^Players/ }).selectOption("2");
    await editor.getByRole("combobox", { name: "North" }).selectOption("0");
    await button(editor, "Allow none").click();
    expect(await editor.getByRole("alert").innerText()).toMatch(/^Allowed yaku: no yaku is allowed/);
    expect(await button(editor, "Use these rules").isDisabled()).toBe(true);
    await button(editor, "Allow all").click();
    await button(editor, "Pinfu").click();
    await button(editor, "Use these rules").click();

    await guest.getByText("Mahjong Soul · East–South").waitFor();
    expect(await changes(guest).allInnerTexts()).toEqual([
      "Players: 2 (preset: 4)",
      "Uma, in thousands from first place to last: 0 / 0 (preset: +15 / +5 / −5 / −15)",
      "The wall: 132 tiles, without 4z (preset: 136 tiles)",
      "Allowed yaku: All but Pinfu (preset: All)",
    ]);
    expect(await button(guest, "Edit rules").count()).toBe(0);
    await button(page, "Start the game").click();
    await guest.getByText("91 tiles left").waitFor();
    expect(await guest.locator(".plate").allInnerTexts()).toEqual(["Player", "Ben"]);
    await page.getByText("With house rules").waitFor();
  });

  test("rules are loaded from JSON and saved to it, and a bad file says what is wrong", async () => {
    const { page } = await createRoom();
    await button(page, "Edit rules").click();
    const picker = page.locator("input[type=file]");
    await picker.setInputFiles(jsonFile("min_han = 2"));
    await page.getByText("ours.json is not a JSON file.").waitFor();
    await picker.setInputFiles(jsonFile('{"min_hand": 2}'));
    await page.getByText(/min_hand: there is no such rule option/).waitFor();
    await picker.setInputFiles(jsonFile('{"preset": "wrc", "min_han": 2}'));
    await changes(page).getByText("Minimum han").waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as JSON").click()]);
    expect(JSON.parse(await readFile(await download.path(), "utf8"))).toEqual({ preset: "wrc", min_han: 2 });
  });

  test("a host who stands up watches, and sees no concealed tile", async () => {
    const { page } = await createRoom();
    await page.getByLabel("Preset").selectOption("Duel, two players");
    await button(page, "Watch instead").click();
    await button(page, "Add a dummy").click();
    await button(page, "Add a dummy").click();
    await button(page, "Start the game").click();
    await page.locator(".river .tile").first().waitFor();
    expect(await page.locator(".hand-row .back").count()).toBeGreaterThanOrEqual(26);
    expect(await tilesIn(page.locator(".hand-row"))).toBe("");
  });

  test("replays have an empty state and an error state, and a lost host is reported", async () => {
    const host = await app.host();
    const page = await app.open(`${host.url}/replays`);
    await page.getByText("No saved games yet").waitFor();
    await page.goto(`${host.url}/replays/missing`);
    await page.getByRole("alert").getByText("There is no such saved game").waitFor();
    await host.close();
    await page.getByText("The connection was lost").waitFor();
  });
});
