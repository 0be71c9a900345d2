import type { Page } from "playwright-core";
import { afterEach, describe, expect, test, vi } from "vitest";
import type { TileSource } from "../../src-main/engine/tile-source";
import { PRESETS } from "../../src-shared/rules/presets";
import { hasBrowser } from "../kit/browser";
import { riggedSource } from "../kit/rigged";
import { PHONE, PLAIN_HTTP_HOST, button, myTurn, tilesIn, useApp } from "./app";

/** Keeps rounds short: the guest, or the host while the guest deals, is tenpai and has a winning tile coming on turn 3. */
const quickRounds: TileSource = (round, dealer) => {
  const winner = dealer === 1 ? 0 : 1;
  const hands = [0, 1].map((seat) => (seat === winner ? "234567m 23467p 55s" : undefined));
  const before = "12345671234".slice(0, 8 + ((winner - dealer + 4) % 4));
  return riggedSource(PRESETS.tenhou, { hands, draws: `${before}z 8p` })(round, dealer);
};

/** Wins when it can, and otherwise skips or discards its last tile, until the standings are up or `moves` are made. */
async function playByClicking(page: Page, moves = Number.POSITIVE_INFINITY) {
  const standings = page.getByRole("region", { name: "Final standings" });
  const win = page.locator(".call.ron, .call.tsumo");
  const other = page.locator(".own-hand .playable, .call.skip").or(button(page, "Continue"));
  for (let made = 0; made < moves; made++) {
    await other.or(standings).first().waitFor({ timeout: 0 });
    if (await standings.isVisible()) return;
    await ((await win.isVisible()) ? win : other.last()).click();
  }
}

describe.skipIf(!hasBrowser)("a game between two browsers", () => {
  const app = useApp();
  afterEach(() => {
    vi.unstubAllEnvs();
  });

  test("is played to the standings by clicking, with a guest on plain http who reloads mid-round", async () => {
    vi.stubEnv("TENBOU_ALLOWED_ORIGINS", `http://${PLAIN_HTTP_HOST}`);
    const host = await app.host({ tileSource: quickRounds });
    const ann = await app.open(host.ownerLink, { viewport: { width: 1100, height: 640 } });
    await ann.getByLabel("Your name").fill("Ann");
    expect(ann.url()).toBe(`${host.url}/`);
    await button(ann, "Create a room").click();
    const code = (await ann.getByRole("heading", { name: /^Room / }).innerText()).slice("Room ".length);

    const guest = await app.open(`http://${PLAIN_HTTP_HOST}:${host.port}/join/${code.toLowerCase()}`, {
      viewport: PHONE.viewport,
    });
    expect(await guest.evaluate(() => isSecureContext)).toBe(false);
    await guest.getByLabel("Your name").fill("<b>P80</b>");
    await button(guest, "Join").click();
    await ann.getByRole("list", { name: "Seats" }).getByText("<b>P80</b>").waitFor();
    await button(guest, `Copy http://${PLAIN_HTTP_HOST}:${host.port}/join/${code}`).click();
    await guest.getByText("Copied").waitFor();

    await ann.getByLabel("Length").selectOption("East only");
    await ann.getByLabel("Pace").selectOption("Instant");
    await ann.getByLabel("Clock").selectOption("No clock");
    await button(ann, "Add a computer player").click();
    await button(ann, "Add a computer player").click();
    await button(ann, "Start the game").click();

    async function playAsGuest() {
      await playByClicking(guest, 1);
      await guest.locator(".own-hand .playable, .call").first().waitFor();
      const before = await tilesIn(guest.locator(".table"));
      await guest.reload();
      await guest.locator(".own-hand .playable, .call").first().waitFor();
      expect(await tilesIn(guest.locator(".table"))).toBe(before);
      await playByClicking(guest);
    }
    await Promise.all([playByClicking(ann), playAsGuest()]);

    const standings = (page: Page) => page.locator(".final").innerText();
    expect(await standings(guest)).toBe(await standings(ann));
    expect(await standings(ann)).toContain("<b>P80</b>");
    expect(await ann.locator("b", { hasText: "P80" }).count()).toBe(0);

    const final = await standings(guest);
    await guest.getByRole("link", { name: "Replay" }).click();
    await guest.getByRole("link", { name: "Replays" }).click();
    await guest.getByRole("link", { name: /Tenhou · East only/ }).click();
    await button(guest, "Next move").click();
    await button(guest, "Next move").click();
    expect(await guest.locator(".river .tile").count()).toBe(1);
    const rounds = guest.getByLabel("Round", { exact: true });
    await rounds.selectOption({ index: (await rounds.locator("option").count()) - 1 });
    await guest.getByLabel("Move", { exact: true }).press("End");
    expect(await standings(guest)).toBe(final);

    await button(ann, "Rematch").click();
    await guest.getByRole("link", { name: "Back to the game" }).click();
    await myTurn(ann);
    await guest.locator(".centre").getByText("East 1").waitFor();
  }, 120_000);
});
