import { describe, expect, test } from "vitest";
import { readTable } from "../../src-main/strategy/defense/defense-model";
import { parseTiles } from "../../src-shared/tiles/notation";
import { kindOf } from "../../src-shared/tiles/tile";
import { type Position, type Seated, moveIn, optionIn, viewOf } from "./position";

const HAND = "147m258p369s12567z";
const against = (position: Position, tile: string) =>
  readTable(viewOf(position)).tiles[kindOf(parseTiles(tile)[0])].against[0];
const threat = (opponent: Seated, more: Partial<Position> = {}) =>
  readTable(viewOf({ hand: HAND, others: [opponent], ...more })).threats[0];

describe("tiles against a riichi", () => {
  const position: Position = {
    hand: "8888p777s19m3p5566z",
    others: [{ river: "4z9s4m1z2s", riichi: true, passed: "6p" }, { river: "777z" }],
  };

  test.each([
    ["4m", "genbutsu"],
    ["6p", "passed"],
  ])("%s is safe: %s", (tile, reason) => {
    expect(against(position, tile)).toMatchObject({ risk: 0, reason });
  });

  test.each([
    ["1m", "suji", "9m"],

    ["8s", "oneChance", "8m"],
  ])("%s is read as %s, and is safer than %s", (tile, reason, plain) => {
    expect(against(position, tile).reason).toBe(reason);
    expect(against(position, tile).risk).toBeLessThan(against(position, plain).risk);
  });

  test("a middle tile needs suji on both sides", () => {
    const withRiver = (river: string) => against({ hand: HAND, others: [{ river, riichi: true }] }, "5s");
    const [none, half, both] = ["1z2m8m", "1z2s8m", "1z2s8s"].map(withRiver);
    expect([none, half, both].map(({ reason }) => reason)).toEqual(["unprotected", "halfSuji", "suji"]);
    expect(half.risk).toBeLessThan(none.risk);
    expect(both.risk).toBeLessThan(half.risk);
  });

  test("a tile behind a wall of four is safer than its like in another suit", () => {
    const walled = { ...position, others: [{ river: "4z9s4m1z2s", riichi: true }] };
    expect(against(walled, "9p").reason).toBe("kabe");
    expect(against(walled, "9p").risk).toBeLessThan(against(walled, "9m").risk / 2);
  });

  test("an honour is safer the more of it is seen", () => {
    const [fresh, paired, last] = ["2z", "5z", "7z"].map((tile) => against(position, tile));
    expect(last.reason).toBe("honorCount");
    expect(last.risk).toBeLessThan(paired.risk);
    expect(paired.risk).toBeLessThan(fresh.risk);
  });
});

describe("threats", () => {
  const river = "19m1s9p2z8s";

  test("a riichi is certain, and a dealer's costs half as much again", () => {
    const riichi = threat({ river, riichi: true });
    expect(riichi).toMatchObject({ riichi: true, tenpaiChance: 1 });
    expect(threat({ river, riichi: true }, { start: { dealer: 1 } }).value / riichi.value).toBeCloseTo(1.5);
  });

  test("each meld makes tenpai likelier", () => {
    const melds = ["pon 333p", "chi 456s", "pon 888m"];
    const chances = [0, 1, 2, 3].map((count) => threat({ river, melds: melds.slice(0, count) }).tenpaiChance);
    expect(chances).toEqual(chances.toSorted((a, b) => a - b));
    expect(chances[0]).toBeLessThan(0.05);
    expect(chances[3]).toBeGreaterThan(0.5);
  });

  test("so do later turns, and late middle tiles from the hand", () => {
    const chanceAfter = (late: string) => threat({ river: river + late, melds: ["pon 333p"] }).tenpaiChance;
    expect(chanceAfter("4z9s1p")).toBeGreaterThan(chanceAfter(""));
    expect(chanceAfter("5m6p4s")).toBeGreaterThan(chanceAfter("4z9s1p") * 1.3);
  });

  test("dora in the melds raise the value", () => {
    const open = { river, melds: ["pon 333p"] };
    expect(threat(open, { indicator: "2p" }).value).toBeGreaterThan(threat(open).value * 1.8);
  });
});

describe("pushing and folding", () => {
  const riichi = [{ river: "4z9s4m1z2s", riichi: true }];

  test("a far hand folds with genbutsu, out of a finished run", () => {
    expect(moveIn({ hand: "345m2578p1568s67z9m", others: riichi })).toBe("dahai 4m");
  });

  test("a tile that passed after the riichi serves as well", () => {
    expect(moveIn({ hand: "356m2578p1568s67z9m", others: [{ ...riichi[0], passed: "7p" }] })).toBe("dahai 7p");
  });

  test("a mangan on a good wait pushes a dangerous tile, and knows what it risks", () => {
    const position = { hand: "234m067p34588s45m5p", indicator: "7s", others: riichi };
    expect(moveIn(position)).toMatch(/^(reach|dahai 5p)$/);
    const { dealInRisk, dealInCost } = optionIn(position, "dahai 5p");
    expect(dealInRisk).toBeGreaterThan(0.05);
    expect(dealInCost).toBeGreaterThan(3000);
  });

  test("an open hand with three melds and dora is respected without a riichi", () => {
    const open = [{ river: "4z9s1z2s8p4m3p7s6p", melds: ["pon 555z", "pon 222p", "chi 789m"] }];
    expect(moveIn({ hand: "345m2579p1568s67z9m", others: open, indicator: "1p", live: 30 })).toBe("dahai 4m");
  });
});
