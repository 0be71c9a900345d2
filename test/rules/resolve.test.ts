import fc from "fast-check";
import { expect, test } from "vitest";
import { PRESETS, PRESET_NAMES } from "../../src-shared/rules/presets";
import { differences, readRules } from "../../src-shared/rules/resolve";
import { tileSet } from "../../src-shared/rules/wall";
import { canStackTo } from "../../src-shared/scoring/stacking";
import { YAKU_IDS } from "../../src-shared/scoring/yaku";
import { kindName } from "../../src-shared/tiles/notation";
import { ALL_KINDS } from "../../src-shared/tiles/tile";
import { playGame } from "../kit/play";
import { randomRules } from "../kit/random-rules";

const withoutKinds = (count: number) => Object.fromEntries(ALL_KINDS.slice(-count).map((kind) => [kindName(kind), 0]));

test.each(PRESET_NAMES)("%s passes its own checks", (preset) => {
  expect(readRules({ preset, ...PRESETS[preset] }).rules).toEqual(PRESETS[preset]);
});

test.each([
  [{ wall: withoutKinds(18), red_fives: [1, 1, 0] }, "wall: 64 tiles are too few"],
  [{ wall: { "5m": 1 }, red_fives: [2, 0, 0] }, "red_fives: 2 of 5m"],
  [{ wall: { "5m": 5 } }, "wall.5m: "],
  [{ wall: { "8z": 1 } }, "wall.8z: "],
  [{ allowed_yaku: [] }, "allowed_yaku: no yaku"],
  [{ allowed_yaku: ["renhou"] }, "allowed_yaku: no yaku"],
  [{ allowed_yaku: ["riichi", "tanyao"], min_han: 3 }, "min_han: no hand can reach 3"],
  [{ allowed_yaku: ["chanta", "tanyao"], min_han: 3 }, "min_han: no hand can reach 3"],
  [{ min_han: 14 }, "min_han: "],
  [{ players: 3 }, "uma: 3 players"],
  [{ min_score: 30000 }, "min_score: "],
  [{ minimum_han: 2 }, "minimum_han: there is no such"],
  [{ preset: "mcr" }, "preset: "],
  [[], "JSON object"],
])("%j is refused with its field", (json, message) => {
  expect(() => readRules(json)).toThrow(message);
});

test("the yaku of a real win are never said to clash", () => {
  const games = Array.from({ length: 150 }, (_, seed) => playGame(PRESETS.tenhou, `stack ${seed}`));
  for (const event of games.flatMap(({ events }) => events)) {
    if (event.type !== "hora") continue;
    const yaku = YAKU_IDS.filter((id) => event.score.yaku.some((one) => one.id === id));
    const han = event.score.yaku.reduce((sum, one) => sum + (yaku.some((id) => id === one.id) ? one.han : 0), 0);
    expect(canStackTo(han, yaku), yaku.join()).toBe(true);
  }
});

test("an indicator skips the kinds that the wall lacks", () => {
  expect(kindName(tileSet(readRules({ wall: { "2p": 0, "3p": 0 } }).rules).doraOf[9])).toBe("4p");
});

test("the differences from a preset rebuild the rules", () => {
  fc.assert(
    fc.property(randomRules, ({ preset, rules }) => {
      const rebuilt = readRules(JSON.parse(JSON.stringify({ preset, ...differences(preset, rules) }))).rules;
      expect({ ...rebuilt, wall: tileSet(rebuilt).copies }).toEqual({ ...rules, wall: tileSet(rules).copies });
    }),
    { seed: 1 },
  );
});
