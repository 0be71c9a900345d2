import { describe, expect, test } from "vitest";
import { CHOMBO } from "../../src-main/engine/claims";
import { fold } from "../../src-shared/table/apply";
import { type Setting, deal } from "../kit/round";

test("a win's event carries what was paid, so a replay needs no rules to show it", () => {
  const round = deal({ hands: ["3z", "222m444p666888s3z"] })
    .play(0, "dahai 3z")
    .play(1, "hora");
  expect(fold(round.events).results).toMatchObject([{ points: 32000, deltas: [-32000, 32000, 0, 0] }]);
});

describe("pao", () => {
  /** Seat 2 feeds the third dragon to a hand of daisangen and tsuuiisou. */
  function fed(setting: Setting) {
    const round = deal({ hands: ["56z", "1122556677z123m", "7z", "1z"], ...setting });
    round.play(0, "dahai 5z").play(1, "pon 55z", "dahai 1m").play(0, "dahai 6z").play(1, "pon 66z", "dahai 2m");
    return round.play(2, "dahai 7z").play(1, "pon 77z", "dahai 3m");
  }
  const ron = (setting: Setting) => fed(setting).play(3, "dahai 1z").play(1, "hora").wins[0].deltas;

  test("covers the whole hand on Tenhou, and its own yakuman in Mahjong Soul", () => {
    expect(ron({ preset: "tenhou" })).toEqual([0, 64000, -32000, -32000]);
    expect(ron({ preset: "majsoul" })).toEqual([0, 64000, -16000, -48000]);
    expect(ron({ rules: { pao: "none" } })).toEqual([0, 64000, 0, -64000]);
  });

  test("charges the honba to the liable seat, or under WRC rules to the discarder", () => {
    expect(ron({ start: { honba: 1 } })).toEqual([0, 64300, -32300, -32000]);
    expect(ron({ preset: "wrc", start: { honba: 1 } })).toEqual([0, 64300, -16000, -48300]);
  });
});

describe("several winners", () => {
  const hands = ["3p", "234m45p23467888s", "678m45p22345666s", "123m12p99m555777z"];
  const ron = (winners: number[], setting: Setting) =>
    deal({ hands, indicators: "1z", start: { honba: 1, sticks: 1 }, ...setting })
      .play(0, "dahai 3p")
      .play(winners, "hora");
  const gains = (winners: number[], setting: Setting) =>
    ron(winners, setting).wins.map(({ actor, deltas, points }) => [actor, deltas[actor] - points]);

  test("the nearest takes the honba and the sticks", () => {
    expect(gains([1, 2], {})).toEqual([
      [1, 1300],
      [2, 0],
    ]);
  });

  test("each takes the honba under EMA rules", () => {
    expect(gains([1, 2, 3], { preset: "ema" })).toEqual([
      [1, 1300],
      [2, 300],
      [3, 300],
    ]);
  });

  test("a head bump leaves one", () => {
    expect(gains([2, 3], { preset: "wrc" })).toEqual([[2, 1300]]);
  });

  test("three rons on a riichi discard abort the round, and the stick is not paid", () => {
    const round = deal({ hands: hands.with(0, "3p111m111999s333z"), draws: "4z" })
      .play(0, "reach", "dahai 3p")
      .play([1, 2, 3], "hora");
    expect(round.table.results).toMatchObject([{ reason: "sanchaho", deltas: [0, 0, 0, 0] }]);
    expect(round.next).toMatchObject({ dealer: 0, honba: 1, sticks: 0, scores: [25000, 25000, 25000, 25000] });
  });
});

test.each([
  ["tenhou", 0, [-12000, 4000, 4000, 4000]],
  ["tenhou", 1, [4000, -8000, 2000, 2000]],
  ["tenhou-3p", 1, [4000, -6000, 2000]],
] as const)(
  "under %s, a chombo by seat %i pays a mangan in reverse, and the round is replayed",
  (preset, seat, deltas) => {
    const round = deal({ preset }).untilTurn(seat);
    round.act(seat, CHOMBO);
    expect(round.table.results).toMatchObject([{ reason: "chombo", actor: seat }]);
    expect(round.table.results[0].deltas).toEqual(deltas);
    expect(round.next?.dealer).toBe(0);
  },
);

test("at a table of two, a honba is 300 on a tsumo too", () => {
  const round = deal({
    preset: "duel",
    hands: [undefined, "234m45p23467888s"],
    draws: "1z3p",
    start: { honba: 1 },
  }).play(1, "hora");
  expect(round.wins[0].deltas[1] - round.wins[0].points).toBe(300);
});
