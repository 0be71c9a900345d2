import { describe, expect, test } from "vitest";
import { decide, priceOptions } from "../../src-main/strategy/decide";
import { PASS, TENPAI } from "../../src-shared/table/actions";
import { parseTiles } from "../../src-shared/tiles/notation";
import { kindOf } from "../../src-shared/tiles/tile";
import { deal } from "../kit/round";
import { type Position, moveIn, nameOf, optionIn, viewOf } from "./position";

describe("the order of priorities", () => {
  test("a self-draw is taken, and priced at what it pays", () => {
    const position = { hand: "234m567p34588s45m6m" };
    expect(moveIn(position)).toBe("hora");
    expect(optionIn(position, "hora")).toMatchObject({ shanten: -1, winChance: 1, value: 2700 });
    expect(optionIn(position, "dahai 6m").ruledOut).toBe("winAvailable");
  });

  test("a ron is taken", () => {
    expect(moveIn({ hand: "234m567p34588s45m", offer: "6m" })).toBe("hora");
  });

  test("nine terminals abort the round", () => {
    const position = { hand: "159m1469p159s123z5p", live: 69 };
    expect(moveIn(position)).toBe("ryukyoku");
  });

  test("a live thirteen orphans beats the redeal", () => {
    const position = { hand: "159m19p159s12456z5p", live: 69 };
    expect(moveIn(position)).toMatch(/^dahai 5[mps]$/);
    expect(optionIn(position, "ryukyoku").ruledOut).toBe("thirteenOrphansLive");
    expect(optionIn(position, "dahai 5p").routes[0]).toMatchObject({ yaku: ["kokushi"], distance: 3 });
  });

  test("thirteen orphans is dead when the wall lacks a kind that it needs", () => {
    expect(moveIn({ hand: "159m19p159s12456z5p", live: 69, rules: { wall: { "7z": 0 } } })).toBe("ryukyoku");
  });

  test("riichi is declared with the tile that leaves the better wait, in both of its steps", () => {
    const position = { hand: "123m456p789s99p344s" };
    expect(nameOf(priceOptions(viewOf(position))[0])).toBe("reach 4s");
    const declared = deal({ hands: ["123m456p789s99p34s"], draws: "4s" }).play(0, "reach");
    const second = { player: 0, rules: declared.rules, table: declared.table, legal_actions: declared.asks[0].actions };
    expect(nameOf({ action: decide(second) })).toBe("dahai 4s");
  });

  test("a North is set aside", () => {
    expect(moveIn({ hand: "23p567p3468s99s47z1m", preset: "tenhou-3p", indicator: "1z" })).toBe("kita");
  });

  test("a North that thirteen orphans needs is kept", () => {
    expect(moveIn({ hand: "19m19p19s1234566z5p", preset: "tenhou-3p", indicator: "2p" })).not.toBe("kita");
  });

  test("a discard keeps the widest hand, and says what it leaves", () => {
    const position = { hand: "234m45p78p34599s1m2z" };
    expect(moveIn({ hand: "234m34p78p34599s2z9m" })).toMatch(/^dahai (2z|9m)$/);
    expect(optionIn(position, "dahai 2z")).toMatchObject({
      shanten: 1,
      ukeire: { kinds: parseTiles("369p").map(kindOf), tiles: 12 },
    });
  });

  test("a yakuhai is called, with the discard to follow", () => {
    const position = { hand: "234m45p789s22s55z9m", offer: "5z" };
    expect(moveIn(position)).toBe("pon 55z");
    expect(optionIn(position, "pon 55z")).toMatchObject({ shanten: 0, discard: { pai: parseTiles("9m")[0] } });
  });

  test("a tenpai hand is shown at an exhaustive draw", () => {
    const view = { ...viewOf({ hand: "234m567p34588s45m", offer: "1z", live: 0 }), legal_actions: [TENPAI, PASS] };
    expect(decide(view)).toBe(TENPAI);
    expect(priceOptions(view).map(nameOf)).toEqual(["tenpai", "none"]);
  });
});

describe("beyond one hand's efficiency", () => {
  test("a cheap hand on a good wait declares riichi, and a haneman on a bad one stays quiet", () => {
    expect(moveIn({ hand: "123m456p789s99p34s1z" })).toBe("reach");
    expect(moveIn({ hand: "234m234p23488s68m1z", indicator: "7s1m1p", live: 36 })).toBe("dahai 1z");
  });

  test("a call without a yaku is made at the end, for the noten payments", () => {
    const position = { hand: "123m456p89s99p34s1z", offer: "2s" };
    expect(moveIn({ ...position, live: 50 })).toBe("none");
    expect(moveIn({ ...position, live: 5 })).toBe("chi 34s");
  });

  test("in the middle of a round, a safe tile is kept over a useless live one", () => {
    const rivers = ["19m1s28p47z4s", "9s1p29m4z8s3p6m", "1m9p4z12s7m2p6z"].map((river) => ({ river }));
    expect(moveIn({ hand: "234m34p78p34599s4z8m", others: rivers, live: 36 })).toBe("dahai 8m");
  });

  const lastRound: Position = {
    hand: "234m567p23488s46m6s",
    others: [{ river: "19m1z8s2p4m9p", riichi: true }],
    live: 36,
  };

  test("in the last round a safe leader folds the tenpai that a seat in last place pushes", () => {
    const start = { wind: 1, dealer: 3 };
    expect(moveIn({ ...lastRound, start: { ...start, scores: [38000, 24000, 20000, 17000], sticks: 1 } })).toMatch(
      /^dahai (4m|8s)$/,
    );
    const [pushed] = priceOptions(
      viewOf({ ...lastRound, start: { ...start, scores: [17000, 43000, 19000, 20000], sticks: 1 } }),
    );
    expect(pushed.shanten).toBe(0);
  });

  test("in the last round a leader with a yaku does not declare riichi", () => {
    const hand = "234m567p34588s45m1z";
    expect(moveIn({ hand })).toBe("reach");
    expect(moveIn({ hand, start: { wind: 1, dealer: 3, scores: [33000, 32500, 18000, 16500] } })).toBe("dahai 1z");
  });
});

describe("levels", () => {
  test("only the strong level folds", () => {
    const position = { hand: "234m13p79p3678s99s6m", others: [{ river: "1z9s2m8s4z", riichi: true }], live: 44 };
    expect(moveIn(position)).toMatch(/^dahai (9s|8s|2m)$/);
    expect(moveIn(position, { level: "normal" })).not.toMatch(/^dahai (9s|8s|2m)$/);
  });

  test("the easy level never calls", () => {
    expect(moveIn({ hand: "234m45p789s22s55z9m", offer: "5z" }, { level: "easy" })).toBe("none");
  });
});
