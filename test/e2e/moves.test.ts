import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { parseTiles, tileName } from "../../src-shared/tiles/notation";
import { hasBrowser } from "../kit/browser";
import { PHONE, button, handTile, myTurn, tilesIn, useApp } from "./app";

const PINFU = { hands: ["234567m 345p 99p 67s"], indicators: "7z", ura: "7z" };
const FIVE_CHIS = { hands: ["123056m 23p 99s 115z"], draws: "7z 1s 1s 4m", indicators: "7z" };

const river = (page: Page) => page.getByRole("group", { name: "Ann's discards" });
const ownHand = (page: Page) => tilesIn(page.locator(".own-hand"));
const textOf = async (page: Page, list: string) =>
  (await page.getByRole("list", { name: list, exact: true }).innerText()).replace(/\s+/g, " ");

describe.skipIf(!hasBrowser)("a seat", () => {
  const app = useApp();

  test("chooses between chi shapes, and is told about kuikae", async () => {
    const page = await app.deal(FIVE_CHIS);
    await handTile(page, "7z").click();
    await button(page, "Chi").click();
    expect(await tilesIn(page.locator(".calls"))).toBe("2m 3m 4m 3m 4m 5m 3m 4m 0m 4m 5m 6m 4m 0m 6m");
    await page.locator(".call.shape").first().click();
    await myTurn(page);
    const meld = page.getByRole("group", { name: "Chi" });
    expect(await tilesIn(meld)).toBe("4m 2m 3m");
    expect(await tilesIn(meld.locator(".sideways"))).toBe("4m");
    await handTile(page, "1m").click();
    await page.getByText(/^Kuikae/).waitFor();
    expect(await tilesIn(river(page))).toBe("7z");
  });

  test("can take riichi back until a tile is picked, then wins by ron", async () => {
    const page = await app.deal({ ...PINFU, draws: "1z 2z 3z 8s" });
    await handTile(page, "1z").hover();
    expect(await textOf(page, "Waits")).toBe("4 left 1,500 4 left 1,500");
    await button(page, "Riichi").click();
    expect(await tilesIn(page.locator(".own-hand .playable"))).toBe("1z");
    await button(page, "Cancel").click();
    expect(await page.locator(".own-hand .playable").count()).toBe(14);
    await button(page, "Riichi").click();
    await handTile(page, "1z").click();
    await button(page, "Ron").click();
    expect(await tilesIn(river(page).locator(".sideways"))).toBe("1z");
    await page.getByRole("heading", { name: /^Ann wins by ron/ }).waitFor();
    expect(await textOf(page, "Yaku")).toBe("Double riichi 2 han Ippatsu 1 han Pinfu 1 han");
    expect(await textOf(page, "Fu")).toBe("Winning 20 fu Ron with a closed hand 10 fu");
    expect(await page.locator(".worth strong").innerText()).toBe("11,600");
    expect(await page.locator(".changes").innerText()).toMatch(/36,600\s+\+12,600.*13,400\s+−11,600/s);
  });

  test("is told why there is no ron after letting a winning tile pass", async () => {
    const page = await app.deal({ ...PINFU, draws: "1z 8s 5s 2z 3z" });
    await handTile(page, "1z").click();
    await button(page, "Skip").click();
    await page.getByText("The hand is furiten, so it cannot ron.").waitFor();
  });

  test("plays a hand by keyboard alone", async () => {
    const page = await app.deal({ hands: ["234567m 45p 99p 1s 55z"], draws: "1z 5z 2z 3z 4z 7z 2z 3z 4z 3p" });
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    await button(page, "Pon").waitFor();
    await page.keyboard.press("p");
    await myTurn(page);
    await page.keyboard.press("ArrowLeft");
    expect(await tilesIn(page.locator(":focus"))).toBe("1s");
    await page.keyboard.press("Enter");
    await page.locator('.own-hand .playable.apart [data-tile="7z"]').waitFor();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await button(page, "Tsumo").waitFor();
    await page.keyboard.press("w");
    await button(page, "Continue").waitFor();
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "You finished 1st" }).waitFor();
    expect(await tilesIn(river(page))).toBe("1z 1s 7z");
  });

  test("taps twice to discard, and cannot hit a prompt as it appears", async () => {
    const page = await app.deal(FIVE_CHIS, {}, PHONE);
    await handTile(page, "1z").tap();
    expect(await tilesIn(page.locator(".own-hand :has(> .lit)"))).toBe("1z 1z");
    await handTile(page, "7z").tap();
    await page.getByText("Tap again to discard").waitFor();
    expect(await tilesIn(river(page))).toBe("");
    const watch = await page.evaluateHandle(() => ({
      firstState: new Promise((resolve) => {
        new MutationObserver(() => {
          const chi = document.querySelector<HTMLButtonElement>(".call.chi");
          if (chi) resolve(chi.disabled ? "guarded" : "live");
        }).observe(document.body, { childList: true, subtree: true });
      }),
    }));
    await handTile(page, "7z").tap();
    expect(await watch.evaluate(({ firstState }) => firstState)).toBe("guarded");
    expect(await tilesIn(river(page))).toBe("7z");
  });

  test("drags tiles into its own order, and keeps its settings", async () => {
    const page = await app.deal(FIVE_CHIS);
    await button(page, "Auto-sort").click();
    await handTile(page, "5z").dragTo(handTile(page, "2m"));
    expect(await ownHand(page)).toBe("1m 5z 2m 3m 5m 0m 6m 2p 3p 9s 9s 1z 1z 7z");
    await button(page, "Settings").click();
    await page.getByLabel("Numerals on tiles").check();
    await page.reload();
    expect(await handTile(page, "6m").locator(".tile").getAttribute("data-numeral")).toBe("6");
    expect(await button(page, "Auto-sort").getAttribute("aria-pressed")).toBe("false");
  });

  test("leaves calls, discards and the win to its switches", async () => {
    const page = await app.deal({ ...PINFU, draws: "1z 9p 2z 3z 4z 2z 3z 4z 5s" });
    for (const name of ["Auto-win", "No calls", "Tsumogiri"]) await button(page, name).click();
    await page.getByRole("heading", { name: "Ann wins by tsumo" }).waitFor();
    expect(await tilesIn(river(page).locator(":has(> .dim)"))).toBe("1z 4z");
  });

  test("may declare a tenpai hand noten where the rules allow it", async () => {
    const wall = Object.fromEntries(parseTiles("189m 12678p 12349s 1234567z").map((tile) => [tileName(tile), 0]));
    const rules = { may_hide_tenpai: true, min_han: 13, wall };
    const page = await app.deal({ hands: PINFU.hands, draws: "2m" }, { preset: "duel", rules });
    for (const name of ["No calls", "Tsumogiri"]) await button(page, name).click();
    await button(page, "Noten").click();
    await page.getByRole("heading", { name: "Exhaustive draw" }).waitFor();
    expect(await page.getByText("Ann is tenpai").count()).toBe(0);
  });

  test("pulls a North at a table of three", async () => {
    const page = await app.deal({ hands: ["123456789p 123s 4z"], draws: "1z" }, { preset: "tenhou-3p" });
    expect(await page.locator(".plate").count()).toBe(3);
    await button(page, "Kita").click();
    await page.getByRole("img", { name: "1 North set aside" }).waitFor();
  });
});
