import fc from "fast-check";
import { expect, test } from "vitest";
import { addKind, copyHand, handOf } from "../../src-shared/hand/hand";
import { chiitoitsuShanten, shanten } from "../../src-shared/hand/shanten";
import { shantenWithout, ukeire, waits } from "../../src-shared/hand/waits";
import { PRESETS } from "../../src-shared/rules/presets";
import { tileSet } from "../../src-shared/rules/wall";
import { formatTiles, parseTiles } from "../../src-shared/tiles/notation";
import { ALL_KINDS, tileOf } from "../../src-shared/tiles/tile";

const hand = (text: string) => handOf(parseTiles(text));

test("a hand that waits only on a fifth copy is not tenpai", () => {
  expect(shanten(hand("123456789m1111z"))).toBe(1);
  expect(waits(hand("123456789m1111z"))).toEqual([]);
});

test("seven pairs need seven kinds", () => {
  expect(chiitoitsuShanten(hand("2255m55p66677888s"))).toBe(1);
});

test("the nine gates wait on the whole suit", () => {
  expect(formatTiles(waits(hand("1112345678999p")).map((kind) => tileOf(kind)))).toBe("123456789p");
});

test("drawing from the ukeire and discarding well completes any hand in shanten + 1 draws", () => {
  const { tiles } = tileSet(PRESETS.tenhou);
  const pools = [tiles, tiles.slice(0, 36), tiles.slice(72)];
  const hands = fc.oneof(...pools.map((pool) => fc.shuffledSubarray([...pool], { minLength: 13, maxLength: 13 })));
  fc.assert(
    fc.property(hands, fc.nat(), (dealt, pick) => {
      const before = handOf(dealt);
      const useful = ukeire(before);
      const after = copyHand(before);
      addKind(after, useful[pick % useful.length]);
      const best = Math.min(
        ...ALL_KINDS.filter((kind) => after.counts[kind] > 0).map((kind) => shantenWithout(after, kind)),
      );
      expect([shanten(after), best]).toEqual([shanten(before) - 1, Math.max(0, shanten(before) - 1)]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
