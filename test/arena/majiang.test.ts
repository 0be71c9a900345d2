import Majiang from "@kobalab/majiang-core";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { shuffledTiles } from "../../src-main/engine/seeded-source";
import { PRESETS } from "../../src-shared/rules/presets";
import { PASS } from "../../src-shared/table/actions";
import { parseTiles } from "../../src-shared/tiles/notation";
import { HIDDEN, kindOf, suitOf } from "../../src-shared/tiles/tile";
import { memoiseMajiang } from "../bench/majiang-memo";
import { playAdapted, playNatively } from "../bench/majiang-native";
import { majiangTile } from "../bench/majiang-notation";
import { MajiangPlayer } from "../bench/majiang-player";

describe("the adapter", () => {
  test("plays on our engine the game that majiang-ai plays on its own", () => {
    onTestFinished(memoiseMajiang());
    const native = playNatively("s0", "east");
    expect(playAdapted("s0", "east")).toEqual(native);
    for (const move of [/riichi/, /win/, /meld( \w\d){3}$/, /meld( \w\d){4}$/]) {
      expect(native.moves).toContainEqual(expect.stringMatching(move));
    }
  });

  test("throws when the AI's move is not offered, and plays nothing in its place", () => {
    const player = new MajiangPlayer(0);
    const hands = [parseTiles("147m258p369s1234z"), ...Array(3).fill(Array(13).fill(HIDDEN))];
    const start = { wind: 0, dealer: 0, honba: 0, sticks: 0, scores: Array(4).fill(25000) };
    player.observe({ type: "start_kyoku", ...start, hands, indicator: 0, live: 70 });
    player.observe({ type: "tsumo", actor: 0, pai: parseTiles("2m")[0] });
    expect(() => player.choose([PASS])).toThrow("majiang-ai chose");
  });
});

describe("the memo", () => {
  test("changes no move", () => {
    const plain = playNatively("memo", "single");
    onTestFinished(memoiseMajiang());
    expect(playAdapted("memo", "single")).toEqual(plain);
  });

  test("gives majiang's shanten and waits, in one suit or all, with melds or without", () => {
    const plain = { ...Majiang.Util };
    onTestFinished(memoiseMajiang());
    const suits = fc.subarray([0, 1, 2, 3], { minLength: 1 });
    const melds = fc.subarray(["m1-23", "p777=", "s9999", "z555+"]);
    fc.assert(
      fc.property(fc.nat(), suits, melds, fc.integer({ min: 10, max: 14 }), (wall, suits, melds, size) => {
        const tiles = shuffledTiles("memo", wall, PRESETS.tenhou).filter((tile) =>
          suits.includes(suitOf(kindOf(tile))),
        );
        const held = tiles.slice(0, Math.max(1, size - melds.length * 3)).map(majiangTile);
        const hand = Majiang.Shoupai.fromString([held.join(""), ...melds].join());
        expect(Majiang.Util.xiangting(hand)).toBe(plain.xiangting(hand));
        expect(Majiang.Util.tingpai(hand)).toEqual(plain.tingpai(hand));
      }),
      { seed: 1, numRuns: 1500 },
    );
  });
});
