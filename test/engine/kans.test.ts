import { expect, test } from "vitest";
import { type Setting, deal } from "../kit/round";

test("a robbed kan leaves ippatsu standing", () => {
  const round = deal({ hands: ["5p", "234m46p23467888s", "55p7z"], draws: "1z2z3z4z0p", indicators: "1z", ura: "1z" });
  round
    .play(0, "dahai 5p")
    .play(2, "pon 55p", "dahai 7z")
    .play(1, "reach", "dahai 4z")
    .play(2, "kakan 0p")
    .play(1, "hora");
  expect(round.yaku).toEqual(["riichi", "ippatsu", "chankan", "tanyao", "aka-dora"]);
  expect(round.wins[0].points).toBe(8000);
});

test("an open kan's indicator misses a rinshan win, and counts for a ron on the discard", () => {
  const kan = (setting: Setting = {}) =>
    deal({ hands: ["5z", "234m45p23499s555z", "678m45p22234588s"], replacements: "3p", indicators: "1z7s", ...setting })
      .play(0, "dahai 5z")
      .play(1, "daiminkan 555z");
  expect(kan().play(1, "hora").table.indicators).toHaveLength(1);
  expect(kan().play(1, "dahai 3p").play(2, "hora").wins[0].score.yaku).toContainEqual({ id: "dora", han: 2 });
  expect(kan({ rules: { instant_dora_daiminkan: true } }).play(1, "hora").table.indicators).toHaveLength(2);
});

test.each([true, false])("there is no fifth kan, with kan dora %s", (kan_dora) => {
  const round = deal({
    hands: ["1111222233334z", "234m45p23488s555z"],
    draws: "4z7z6z6z6z5z",
    replacements: "44z19m",
    rules: { kan_dora },
  });
  round.play(0, "ankan 1111z", "ankan 2222z", "ankan 3333z", "ankan 4444z").play(1, "reach", "dahai 7z");
  expect(round.untilTurn(1).offered(1)).toEqual(["dahai 5z"]);
});

test("after four kans by two players, the discard can only be won", () => {
  const hands = ["1111222233334z", "5555z", "234m45p23467888s", "33p"];
  const round = deal({ hands, replacements: "199m3p" }).play(
    0,
    "ankan 1111z",
    "ankan 2222z",
    "ankan 3333z",
    "dahai 4z",
  );
  round.play(1, "ankan 5555z", "dahai 3p");
  expect([round.offered(2), round.offered(3)]).toEqual([["hora", "none"], []]);
  expect(round.play(2, "none").table.results[0]).toMatchObject({ reason: "suukansansen" });
});

test("when a kan takes the last draw, its discard is houtei", () => {
  const round = deal({ hands: ["1111z", undefined, "123m12p456789s99p"], replacements: "3p" });
  round.until(({ table }) => table.live === 1).play(0, "ankan 1111z", "dahai 3p");
  expect(round.play(2, "hora").yaku).toContain("houtei");
});

test("thirteen orphans rob an ankan only where the rules say so", () => {
  const offered = (preset: Setting["preset"]) =>
    deal({ preset, hands: ["7777z", "119m19p19s123456z"] })
      .play(0, "ankan 7777z")
      .offered(1);
  expect([offered("tenhou"), offered("majsoul")]).toEqual([[], ["hora", "none"]]);
});
