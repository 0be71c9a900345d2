import { describe, expect, test } from "vitest";
import { hasBrowser } from "../kit/browser";
import { DESKTOP, PHONE, PHONE_SIDEWAYS, useApp } from "./app";
import { crowdedReplay } from "./crowded";

/** Runs in the page. Names whatever leaves the table or lies on something else. */
function misplaced() {
  const boxOf = (element: Element) => ({
    box: element.getBoundingClientRect(),
    name: `${element.className} ${element.ariaLabel}`,
  });
  const [table, ...things] = [
    ...document.querySelectorAll(".table, .board .tile, .near-hand .tile, .plate, .centre, .indicators"),
  ].map(boxOf);
  const overlap = (a: DOMRect, b: DOMRect) => [
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ];
  return things
    .filter(({ box }) => box.width > 0)
    .flatMap(({ box, name }, index, shown) => {
      const [width, height] = overlap(box, table.box);
      if (width < box.width - 1 || height < box.height - 1) return [`${name} is cut off`];
      return shown
        .slice(0, index)
        .filter((other) => Math.min(...overlap(box, other.box)) > 1.5)
        .map((other) => `${name} lies on ${other.name}`);
    });
}

describe.skipIf(!hasBrowser)("the table", () => {
  const app = useApp();

  test.each(["tenhou", "tenhou-3p", "duel"] as const)(
    "fits four kans and the longest rivers of %s on every screen",
    async (preset) => {
      const replay = crowdedReplay(preset);
      const page = await app.open((await app.host()).url);
      await page.route("**/api/replays/crowded", (route) => route.fulfill({ json: replay }));
      await page.goto(new URL("/replays/crowded", page.url()).href);
      await page.getByLabel("Move", { exact: true }).press("End");
      expect(await page.locator(".meld").count()).toBe(4 * replay.players.length);
      for (const viewport of [
        DESKTOP.viewport,
        { width: 820, height: 1100 },
        PHONE.viewport,
        PHONE_SIDEWAYS.viewport,
      ]) {
        await page.setViewportSize(viewport);
        expect(await page.evaluate(misplaced), `${viewport.width} wide`).toEqual([]);
      }
    },
  );
});
