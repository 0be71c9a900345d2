import { describe, expect, test } from "vitest";
import { type Position, moveIn, optionIn } from "./position";

const under = (min_han: number, position: Position): Position => ({ ...position, rules: { min_han } });
const routesAfter = (hand: string, discard: string, min_han = 1) =>
  optionIn(under(min_han, { hand }), `dahai ${discard}`).routes;

describe("routes", () => {
  test.each([
    ["pinfu", "123m45p78p34599s1m2z", "2z", 2],
    ["tanyao", "234m46p77p34588s6m2z", "2z", 2],
    ["haku", "123m46p789s22s55z9m2z", "2z", 2],
    ["honitsu", "12346899m33466z5p", "5p", 3],
    ["chinitsu", "1123456788m99m5p2z", "2z", 2],
    ["toitoi", "222m55p888p99s11s7m2z", "2z", 2],
    ["chiitoitsu", "22m55p88p99s11s7m46z2z", "2z", 2],
    ["chanta", "123m79p123s89s44z5m5p", "5p", 2],
    ["junchan", "123m79p123s89s99m5m5p", "5p", 2],
    ["ittsu", "12345689m45p99s1s2z", "2z", 2],
    ["sanshoku", "345m345p35s78m99p1s2z", "2z", 2],
  ])("%s is found, with its distance", (yaku, hand, discard, distance) => {
    const routes = routesAfter(hand, discard).filter((route) => route.yaku.some((id) => id === yaku));
    expect(Math.min(...routes.map((route) => route.distance))).toBe(distance);
  });

  test("compatible routes stack, and their han add up", () => {
    const routes = routesAfter("345m345p34s67m88p9s2z", "2z", 4).map((route) => ({
      ...route,
      yaku: route.yaku.toSorted(),
    }));
    expect(routes).toContainEqual({
      yaku: ["pinfu", "riichi", "sanshoku", "tanyao"],
      han: 5,
      distance: 2,
      open: false,
    });
    expect(Math.min(...routes.map(({ han }) => han))).toBeGreaterThanOrEqual(4);
  });

  test("tanyao excludes yakuhai", () => {
    const routes = routesAfter("234m456p2367s55z8m1z", "1z").map(({ yaku }) => yaku);
    expect(routes.some((yaku) => yaku.includes("tanyao"))).toBe(true);
    expect(routes.some((yaku) => yaku.includes("haku"))).toBe(true);
    expect(routes.filter((yaku) => yaku.includes("tanyao") && yaku.includes("haku"))).toEqual([]);
  });

  test("a yaku that the rules switch off is no route", () => {
    const position = { hand: "234m46p77p34588s6m2z", rules: { allowed_yaku: ["riichi" as const] } };
    expect(optionIn(position, "dahai 2z").routes.map(({ yaku }) => yaku)).toEqual([["riichi"]]);
  });
});

describe("the gate on calls", () => {
  test("a call that leaves no yaku is refused", () => {
    expect(optionIn({ hand: "123m456p89s99p34s1z", offer: "2s" }, "chi 34s").ruledOut).toBe("callWithoutYaku");
  });

  test("a lone yakuhai is enough for one han, and dora do not make it two", () => {
    const position = { hand: "234m45p789s22s55z9m", offer: "5z", indicator: "1s" };
    expect(moveIn(position)).toBe("pon 55z");
    expect(optionIn(under(2, position), "pon 55z").ruledOut).toBe("callWithoutYaku");
    expect(moveIn(under(2, position))).toBe("none");
  });

  test("a flush with a yakuhai is called under a minimum of two", () => {
    expect(moveIn(under(2, { hand: "1235789m33z55z9s1p", offer: "5z" }))).toBe("pon 55z");
  });

  test("all simples is no reason to call without kuitan", () => {
    const position = { hand: "234m456p68s88p34s1z", offer: "7s" };
    expect(optionIn(position, "chi 68s").ruledOut).toBeNull();
    expect(optionIn({ ...position, rules: { kuitan: false } }, "chi 68s").ruledOut).toBe("callWithoutYaku");
  });
});

describe("the gate on kans", () => {
  test("a kan into a tenpai that is under the minimum is refused", () => {
    const position = { hand: "1111m456p789s99p35s" };
    expect(optionIn(position, "ankan 1111m").ruledOut).toBeNull();
    expect(optionIn(under(4, position), "ankan 1111m").ruledOut).toBe("kanShortOfHan");
  });
});

describe("the gate on riichi", () => {
  const wide = { hand: "111m456p34567s99p1z" };

  test("riichi is declined two han short", () => {
    expect(optionIn(under(3, wide), "reach 1z").ruledOut).toBe("riichiShortOfHan");
    expect(moveIn(under(3, wide))).not.toBe("reach");
  });

  test("one han short, it is declared when the self-draw is likely", () => {
    expect(moveIn(under(2, wide))).toBe("reach");
  });

  test("one han short, it is declined on a thin wait late in the round", () => {
    const thin = under(2, { hand: "111m456p345s79s99p1z", live: 14 });
    expect(optionIn(thin, "reach 1z").ruledOut).toBe("riichiNeedsUnlikelyTsumo");
  });
});

describe("the gate on discards", () => {
  test("a tenpai that cannot win is broken up for a route that can", () => {
    const position = { hand: "234678m44z23p9m", melds: ["pon 555z"] };
    expect(moveIn(position)).toBe("dahai 9m");
    expect(moveIn(under(2, position))).toMatch(/^dahai [23]p$/);
    expect(optionIn(under(2, position), "dahai 2p").routes[0].yaku).toContain("honitsu");
  });

  test("a discard that closes the last route is ruled out", () => {
    const lastChance = { hand: "45p99s23s66z", melds: ["chi 234p", "chi 789m"], others: [{ river: "6z" }], live: 24 };
    expect(optionIn(lastChance, "dahai 6z").ruledOut).toBe("discardLeavesNoRoute");
  });
});
