import { expect, test } from "vitest";
import { moveIn, optionIn } from "./position";

const RIICHI = { river: "19p1z9s2m8s", riichi: true };

test("a concealed kan that keeps a good tenpai is made", () => {
  expect(moveIn({ hand: "456p789s99p34s1111m" })).toBe("ankan 1111m");
});

test("a kan in riichi is made", () => {
  expect(moveIn({ hand: "456p789s99p34s1111m", river: "1z", riichi: true })).toBe("ankan 1111m");
});

test("a kan that breaks up a run is refused", () => {
  expect(optionIn({ hand: "111123m456p99p34s1z" }, "ankan 1111m").ruledOut).toBe("kanWorsensShape");
});

test("a kan that shrinks the wait is refused", () => {
  expect(optionIn({ hand: "456p789s123s4m3333m" }, "ankan 3333m").ruledOut).toBe("kanShrinksWait");
});

test("a folding hand makes no kan", () => {
  const position = { hand: "1458p268s35m7z9999m", others: [RIICHI] };
  expect(optionIn(position, "ankan 9999m").ruledOut).toBe("kanWhileFolding");
});

test("a kan is refused when the new dora is worth more to the others", () => {
  const others = [RIICHI, { river: "1m9m2z3p7s", riichi: true }];
  const cheap = { others, hand: "456p789s3m5z", melds: ["pon 555z", "chi 123p"] };
  expect(optionIn(cheap, "kakan 555z").ruledOut).toBe("kanDoraHelpsOthers");
  expect(optionIn({ ...cheap, others: [] }, "kakan 555z").ruledOut).toBeNull();
});

test("an open kan out of a concealed tenpai is refused", () => {
  const position = { hand: "555z456p789s99p34s", offer: "5z" };
  expect(optionIn(position, "daiminkan 555z").ruledOut).toBe("kanOpensTenpai");
  expect(moveIn(position)).toBe("none");
});

test("an open kan's penalty outweighs the new dora of a hand that is far from winning", () => {
  const position = { hand: "111m47p9p159s2z", melds: ["pon 555z"], offer: "1m", live: 30 };
  expect(optionIn(position, "daiminkan 111m").ruledOut).toBe("kanDoraHelpsOthers");
});
