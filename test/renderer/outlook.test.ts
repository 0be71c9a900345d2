import { expect, test } from "vitest";
import { Game } from "../../src-main/engine/game";
import { afterRiichi, missingButton, outlookOf } from "../../src-renderer/game/outlook";
import { PRESETS } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { discardAction } from "../../src-shared/table/actions";
import { kindName, parseTiles } from "../../src-shared/tiles/notation";
import { riggedSource } from "../kit/rigged";

const tile = (name: string) => parseTiles(name)[0];
const NO_YAKU = "111m 567m 345p 99p 68s";

function dealt(hand: string, draws: string, overrides: Partial<Rules> = {}) {
  const rules = { ...PRESETS.tenhou, ...overrides };
  const game = new Game(rules, riggedSource(rules, { hands: [hand], draws, indicators: "7z" }));
  game.deal();
  return game;
}

test("a closed hand with no yaku can only tsumo, until it declares riichi", () => {
  const { table, rules } = dealt(NO_YAKU, "1z");
  const [wait] = outlookOf(table, rules, 0, tile("1z"))?.waits ?? [];
  expect({ ...wait, kind: kindName(wait.kind) }).toEqual({ kind: "7s", left: 4, ron: null, tsumo: 2100 });
  expect(outlookOf(afterRiichi(table, 0), rules, 0, tile("1z"))?.waits[0].ron).toBe(3900);
  expect(outlookOf(table, rules, 0, tile("3p"))).toBeNull();
});

test("discarding one's own winning tile is shown as furiten", () => {
  const { table, rules } = dealt(NO_YAKU, "7s");
  expect(outlookOf(table, rules, 0, tile("7s"))).toMatchObject({ furiten: true, waits: [{ left: 3 }] });
});

test("a missing riichi or tsumo button is explained", () => {
  const poor = dealt(NO_YAKU, "1z", { start_points: 500 });
  expect(missingButton(poor.table, poor.rules, 0)).toBe("riichiPoints");
  const cheap = dealt(NO_YAKU, "7s", { min_han: 2, allowed_yaku: ["menzen-tsumo", "riichi"] });
  expect(missingButton(cheap.table, cheap.rules, 0)).toBe("minHan");
});

test("nothing is explained while the buttons are there, or on another seat's turn", () => {
  const game = dealt(NO_YAKU, "1z");
  expect(missingButton(game.table, game.rules, 0)).toBeNull();
  game.act(0, discardAction(tile("1z"), true));
  expect(missingButton(game.table, game.rules, 0)).toBeNull();
});
