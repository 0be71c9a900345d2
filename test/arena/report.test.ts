import fc from "fast-check";
import { expect, test } from "vitest";
import { reportCsv } from "../../src-main/arena/csv";
import { estimate } from "../../src-main/arena/estimate";
import { report, trend, wholeSets } from "../../src-main/arena/report";
import { placed, shortMatch } from "./plans";

const duel = shortMatch("rule-based,random", 100, "duel");
/** `W` is a game that the first entrant won. */
const duels = (outcomes: string) =>
  [...outcomes.replaceAll(" ", "")].map((outcome, game) => placed(game, outcome === "W" ? [1, 2] : [2, 1]));
const reportOn = (outcomes: string) => report(duel.seats, wholeSets(duel, duels(outcomes)));

test("an interval is Student's", () => {
  // The standard error is √(2.5 / 5), and t is 2.776 for four degrees of freedom.
  const { mean, ci95 } = estimate([1, 2, 3, 4, 5], [-10, 10]);
  expect(mean).toBe(3);
  expect(ci95[0]).toBeCloseTo(1.0368, 3);
  expect(ci95[1]).toBeCloseTo(4.9632, 3);
});

test("luck that cancels within each set does not widen the interval", () => {
  const cancelling = reportOn("WL LW ".repeat(10)).seats[0];
  const streaky = reportOn("WW LL ".repeat(10)).seats[0];
  expect(cancelling.placements).toEqual(streaky.placements);
  expect(cancelling.ci95).toEqual([1.5, 1.5]);
  expect(streaky.ci95[1]).toBeCloseTo(1.74, 2);
});

test("an unfinished set is not counted, and one set says nothing about the spread", () => {
  expect(reportOn("W")).toMatchObject({ games: 0, seats: [] });
  expect(reportOn("WW L")).toMatchObject({
    games: 2,
    seats: [{ avg_placement: 1, ci95: [1, 2] }, { avg_placement: 2 }],
  });
});

test("a difference is significant only when its interval excludes zero, over enough sets", () => {
  expect(reportOn("LL LL LL").comparisons).toMatchObject([{ better: "random", difference: 1, significant: false }]);
  expect(reportOn("WW WW LL ".repeat(4)).comparisons).toMatchObject([{ better: "rule-based", significant: false }]);
  expect(reportOn("WW WW LL ".repeat(16)).comparisons).toMatchObject([{ better: "rule-based", significant: true }]);
});

test("seats with one name are compared as one player", () => {
  const plan = shortMatch("random,default,random,random", 4);
  const records = [0, 1, 2, 3].map((game) => placed(game, [2, 1, 3, 4]));
  expect(report(plan.seats, wholeSets(plan, records)).comparisons).toMatchObject([
    { better: "default", worse: "random", difference: 2 },
  ]);
});

test("the order in which games finish changes nothing", () => {
  const records = duels("WW LW LL WL WW WW LL WL LW WW W");
  const figures = (order: typeof records) => [report, trend].map((of) => of(duel.seats, wholeSets(duel, order)));
  fc.assert(
    fc.property(fc.shuffledSubarray(records, { minLength: records.length }), (shuffled) => {
      expect(figures(shuffled)).toEqual(figures(records));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("in CSV a name is never a formula, and a negative score is still a number", () => {
  const found = reportOn("WW");
  found.seats[0] = { ...found.seats[0], name: '=SUM(1,"2")', avg_score: -500 };
  expect(reportCsv(found).split("\n").slice(0, 2)).toEqual([
    "name,games,avg_placement,ci95_low,ci95_high,place_1,place_2,avg_score,win_rate,deal_in_rate,riichi_rate,call_rate,chombo",
    `"'=SUM(1,""2"")",2,1,1,2,2,0,-500,0,0,0,0,0`,
  ]);
});
