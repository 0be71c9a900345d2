import { expect, test } from "vitest";
import { deal } from "../kit/round";

/** Waits on 3p and 6p, with tanyao. */
const RYANMEN = "234m45p23467888s";

test("passing a red five is furiten for a plain one", () => {
  const round = deal({ hands: [undefined, undefined, undefined, "123m46p789s11122z"], draws: "05p" }).play(
    0,
    "dahai 0p",
  );
  expect(round.offered(3)).toContain("hora");
  expect(round.play(1, "dahai 5p").offered(3)).not.toContain("hora");
});

test("the riichi discard ends a temporary furiten", () => {
  const round = deal({ hands: [undefined, RYANMEN], draws: "3p1z6p" });
  expect(round.play(0, "dahai 3p").play(1, "reach", "dahai 1z").play(2, "dahai 6p").offered(1)).toContain("hora");
});

test("declining to rob a kan is furiten until the next discard", () => {
  const round = deal({ hands: [undefined, undefined, "33p7z", RYANMEN], draws: "3p1z2z3z3p1z6p", replacements: "6p" });
  round.play(2, "pon 33p", "dahai 7z").play(2, "kakan 3p");
  expect(round.offered(3)).toEqual(["hora", "none"]);
  expect(round.play(2, "dahai 6p").offered(3)).not.toContain("hora");
  expect(round.play(3, "dahai 1z").play(0, "dahai 6p").offered(3)).toContain("hora");
});

test("in riichi, one passed win is furiten for the rest of the round", () => {
  const round = deal({ hands: [RYANMEN], draws: "1z3p2z3z4z6p" }).play(0, "reach", "dahai 1z");
  expect(round.play(1, "dahai 3p").offered(0)).toContain("hora");
  expect(round.play(1, "dahai 6p").offered(0)).toEqual([]);
});

test("an ankan of a winning tile offers no ron and causes no furiten", () => {
  const round = deal({ hands: ["3333p", undefined, RYANMEN], replacements: "6p" }).play(0, "ankan 3333p");
  expect(round.offered(2)).toEqual([]);
  expect(round.play(0, "dahai 6p").offered(2)).toContain("hora");
});

test("a furiten hand can still win by tsumo", () => {
  const round = deal({ hands: [RYANMEN], draws: "3p6p1z2z6p" })
    .play(0, "dahai 3p")
    .play(1, "dahai 6p");
  expect(round.offered(0)).toEqual([]);
  expect(round.untilTurn(0).offered(0)).toContain("hora");
});

test("rules can forbid riichi in furiten", () => {
  const offered = (furiten_riichi: boolean) =>
    deal({ hands: [RYANMEN], draws: "3p", rules: { furiten_riichi } })
      .offered(0)
      .includes("reach");
  expect([offered(true), offered(false)]).toEqual([true, false]);
});
