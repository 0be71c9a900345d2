import { describe, expect, test } from "vitest";
import type { PresetName } from "../../src-shared/rules/presets";
import { resolveRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import { winPoints } from "../../src-shared/scoring/points";
import { scoreWin } from "../../src-shared/scoring/score";
import { YAKU_IDS } from "../../src-shared/scoring/yaku";
import { type StatedWin, statedWin } from "../../src-shared/table/stated-win";

/** South in the East round, unless told otherwise. */
function score(hand: string, stated: StatedWin, preset: PresetName = "tenhou", overrides?: Partial<Rules>) {
  const rules = resolveRules(preset, overrides);
  const win = statedWin(hand, { seat: "S", ...stated }, rules);
  const scored = scoreWin(win, rules);
  return (
    scored && {
      ...scored,
      yaku: scored.yaku.map(({ id }) => id),
      points: winPoints(scored.base, win.seatWind === 0, win.tsumo, rules),
    }
  );
}

describe("fu", () => {
  test("concealed triplets of terminals and of guest winds are 8 each", () => {
    expect(score("999m234p5678s333z", { win: "8s", riichi: true })).toMatchObject({ han: 1, fu: 50, points: 1600 });
  });

  test("an ankan of honours is 32, and leaves the hand closed", () => {
    expect(score("234m567p2355s", { win: "4s", meld: ["ankan:4444z"], riichi: true })).toMatchObject({
      han: 1,
      fu: 70,
      points: 2300,
    });
  });

  test("pinfu takes none for the self-draw", () => {
    expect(score("234567m34p23499s", { win: "5p", tsumo: true })).toMatchObject({ han: 2, fu: 20, points: 1500 });
  });

  test("a double-wind pair is 4, or 2 in the M-League", () => {
    expect(score("223344m67s11222z", { win: "5s", seat: "E" })).toMatchObject({ han: 1, fu: 50, points: 2400 });
    expect(score("223344m67s11222z", { win: "5s", seat: "E" }, "mleague")).toMatchObject({ fu: 40, points: 2000 });
  });
});

describe("yaku", () => {
  test("one triplet is both seat wind and round wind", () => {
    expect(score("234m678p2366s111z", { win: "4s", seat: "E" })).toMatchObject({ han: 2, fu: 40, points: 3900 });
  });

  test("a triplet completed by ron is not concealed", () => {
    expect(score("222m444p66688s33z", { win: "8s" })).toMatchObject({ yaku: ["toitoi", "sanankou"], points: 8000 });
  });

  test("three equal runs are one iipeikou", () => {
    expect(score("123m55p77788899s", { win: "9s", riichi: true })).toMatchObject({
      yaku: ["riichi", "pinfu", "iipeikou"],
      fu: 30,
      points: 3900,
    });
  });

  test.each(["1m", "9m"])("the nine-sided chuuren on %s is double only in Mahjong Soul", (win) => {
    expect(score("1112345678999m", { win })).toMatchObject({ yaku: ["junsei-chuuren"], points: 32000 });
    expect(score("1112345678999m", { win }, "majsoul")?.points).toBe(64000);
  });

  test("thirteen tiles of chuuren and a stray are no win", () => {
    expect(score("111234567899m1s", { win: "9m" })).toBeNull();
  });

  test("a kan lends no tile to a run", () => {
    expect(score("5m222z", { win: "4m", meld: ["pon:111p", "pon:777m", "ankan:6666m"] })).toBeNull();
  });

  test.each([
    ["ryuuiisou", "223344666s66z88s", { win: "8s" }],
    ["chinroutou", "111999m11p99s", { win: "9s", meld: ["pon:999p"] }],
    ["tsuuiisou", "1122334455667z", { win: "7z" }],
    ["chuuren", "1112245678999p", { win: "3p" }],
    ["suukantsu", "5z", { win: "5z", meld: ["kan:2222m", "kan:3333p", "ankan:4444s", "kan:8888s"] }],
    ["suuankou-tanki", "222m444p666888s3z", { win: "3z" }],
    ["daisuushii", "5m111222333z", { win: "5m", meld: ["pon:444z"] }],
    ["kokushi-13", "19m19p19s1234567z", { win: "1m" }],
    ["tenhou", "123m456p789s1122z", { win: "1z", seat: "E", tsumo: true, firstTurn: true }],
    ["chiihou", "123m456p789s1122z", { win: "1z", tsumo: true, firstTurn: true }],
  ])("%s is a yakuman", (id, hand, stated) => {
    expect(score(hand, stated)).toMatchObject({ yaku: [id], yakuman: 1 });
  });
});

describe("dora", () => {
  test("28 han are one yakuman", () => {
    const win = { win: "7m", meld: ["ankan:2222m"], riichi: true, dora: "11m", ura: "11m" };
    expect(score("4446667788m", win)).toMatchObject({ han: 28, points: 32000 });
    expect(score("4446667788m", win, "wrc")?.points).toBe(24000);
  });

  test("dora make no win without a yaku", () => {
    expect(score("13m234p340678s22z", { win: "2m", seat: "W", dora: "1m" })).toBeNull();
  });

  test("a red five in an open kan counts once", () => {
    expect(score("234m678p3466s", { win: "5s", meld: ["kan:0555p"] })).toMatchObject({
      yaku: ["tanyao", "aka-dora"],
      points: 2000,
    });
    expect(score("234m678p3466s", { win: "5s", meld: ["kan:5555p"] }, "wrc")?.points).toBe(1000);
  });

  test("the white dragon is not a five", () => {
    expect(score("234m678p2366s", { win: "4s", meld: ["ankan:5555z"] })).toMatchObject({
      han: 1,
      fu: 70,
      points: 2300,
    });
  });

  test("only a pulled North is nukidora, but all four can be dora", () => {
    const han = (dora?: string) =>
      score("123p456p78s99s444z", { win: "6s", riichi: true, kita: 1, dora }, "tenhou-3p")?.han;
    expect([han(), han("3z")]).toEqual([2, 6]);
  });
});

describe("options", () => {
  const pinfu = "234567m34p23499s";

  test("dora never count toward the minimum han, and the lucky yaku do", () => {
    const atTwo = (stated: Partial<StatedWin>) =>
      score("999m234p5678s333z", { win: "8s", riichi: true, ...stated }, "tenhou", { min_han: 2 });
    expect(atTwo({ dora: "8m" })).toBeNull();
    expect([atTwo({ ippatsu: true })?.han, atTwo({ tsumo: true })?.han]).toEqual([2, 2]);
    expect(score("19m19p19s1234566z", { win: "7z" }, "tenhou", { min_han: 13 })?.points).toBe(32000);
  });

  test("a yaku that is not allowed gives way to its lower form", () => {
    const allowed_yaku = YAKU_IDS.filter((id) => id !== "chinitsu" && id !== "pinfu");
    expect(score("1233455567899p", { win: "9p" }, "wrc", { allowed_yaku })?.yaku).toEqual(["honitsu"]);
    expect(score(pinfu, { win: "5p" }, "tenhou", { allowed_yaku })).toBeNull();
  });

  test("without kuitan, tanyao must be closed", () => {
    expect(score("234m678p3466s", { win: "5s", meld: ["pon:222p"] }, "tenhou", { kuitan: false })).toBeNull();
  });

  test("kiriage rounds 4 han 30 fu up", () => {
    const win = { win: "5p", riichi: true, dora: "8s" };
    expect([score(pinfu, win)?.points, score(pinfu, win, "mleague")?.points]).toEqual([7700, 8000]);
  });

  test("without limits, the doubling goes on", () => {
    expect(score(pinfu, { win: "5p", riichi: true, dora: "88s" }, "tenhou", { limit_hands: false })?.points).toBe(
      30800,
    );
  });

  test("renhou is worth what the rules say", () => {
    const points = (renhou: Rules["renhou"]) =>
      score(pinfu, { win: "5p", firstTurn: true }, "tenhou", { renhou })?.points;
    expect([points("none"), points("mangan"), points("yakuman")]).toEqual([1000, 8000, 32000]);
  });

  test("two yakuman add up, except under EMA rules", () => {
    const points = (preset: PresetName) => score("1122555666777z", { win: "1z" }, preset)?.points;
    expect([points("tenhou"), points("ema")]).toEqual([64000, 32000]);
  });

  test("the empty seats of a smaller table pay nothing on a tsumo", () => {
    const mangan = (preset: PresetName, seat: string, rules?: Partial<Rules>) =>
      score("234567p2344678s", { win: "4s", tsumo: true, riichi: true, dora: "1p", seat }, preset, rules)?.points;
    expect([mangan("tenhou-3p", "S"), mangan("tenhou-3p", "E"), mangan("duel", "S"), mangan("duel", "E")]).toEqual([
      6000, 8000, 4000, 4000,
    ]);
    expect(mangan("tenhou-3p", "S", { tsumo_loss: false })).toBe(8000);
  });
});
