import { expect, test } from "vitest";
import { type Setting, deal } from "../kit/round";

const TENPAI = "234m45p23467888s";
const lastRound = (scores: number[], more = {}) => ({ wind: 1, dealer: 3, scores, ...more });
const dealerTenpai = [undefined, undefined, undefined, TENPAI];

/** The last dealer takes 1500 from seat 1. */
const dealerWins = (scores: number[], setting: Setting = {}) =>
  deal({
    hands: [undefined, "3p", undefined, "123m45p23467899s"],
    indicators: "1z",
    draws: "223z",
    start: lastRound(scores),
    ...setting,
  })
    .play(1, "dahai 3p")
    .play(3, "hora");

test("an abortive draw repeats the last round, even for a dealer who leads", () => {
  const round = deal({ draws: "1111z", start: lastRound([20000, 20000, 20000, 40000]) }).toEnd();
  expect(round.next).toMatchObject({ wind: 1, dealer: 3, honba: 1 });
});

test("agari-yame needs first place, which a tie gives to the earlier seat", () => {
  expect(dealerWins([35000, 16500, 15000, 33500]).next).toMatchObject({
    dealer: 3,
    scores: [35000, 15000, 15000, 35000],
  });
  expect(dealerWins([34900, 16500, 15100, 33500]).status).toBe("finished");
  expect(dealerWins([34900, 16500, 15100, 33500], { preset: "mleague" }).status).toBe("between_rounds");
});

test("agari-yame needs the goal", () => {
  expect(dealerWins([24000, 24000, 24000, 28000]).status).toBe("between_rounds");
});

test("the game ends when seat 0 alone has the goal", () => {
  expect(deal({ start: lastRound([31000, 23000, 23000, 23000]) }).toEnd().table.final).toMatchObject({
    ranks: [1, 2, 3, 4],
    results: [41, 3, -17, -27],
  });
});

test("with nobody at the goal the game goes on, but not past West 4", () => {
  const even = [25000, 25000, 25000, 25000];
  expect(deal({ start: lastRound(even) }).toEnd().next).toMatchObject({ wind: 2, dealer: 0 });
  expect(deal({ start: lastRound(even, { wind: 2 }) }).toEnd().status).toBe("finished");
});

test("West 4 is repeated for a dealer in tenpai", () => {
  const round = deal({ hands: dealerTenpai, start: lastRound([25000, 25000, 25000, 25000], { wind: 2 }) }).toEnd();
  expect(round.next).toMatchObject({ wind: 2, dealer: 3, honba: 1 });
});

test("sticks left at the end go to first place, or under WRC rules to nobody", () => {
  const final = (preset: Setting["preset"]) =>
    deal({ preset, start: lastRound([20000, 38000, 20000, 20000], { sticks: 2 }) }).toEnd().table.final;
  expect(final("tenhou")?.scores).toEqual([20000, 40000, 20000, 20000]);
  expect(final("wrc")?.scores).toEqual([20000, 38000, 20000, 20000]);
});

test("tied players share the uma at a tournament", () => {
  const { final } = deal({ preset: "wrc", start: lastRound([40000, 40000, 25000, 15000]) }).toEnd().table;
  expect(final).toMatchObject({ ranks: [1, 1, 3, 4], results: [20, 20, -10, -30] });
});

test("a score of 0 plays on, and one below it ends the game", () => {
  const status = (score: number) =>
    deal({ hands: [TENPAI], start: { scores: [33000, score, 33000, 33000] } }).toEnd().status;
  expect([status(1000), status(900)]).toEqual(["between_rounds", "finished"]);
});

test("a single deal has no repeat", () => {
  expect(deal({ hands: [TENPAI], rules: { length: "single" } }).toEnd().status).toBe("finished");
});

test("the extension of a two-player hanchan is East again", () => {
  const round = deal({ preset: "duel", rules: { length: "south" }, start: { wind: 1, dealer: 1 } }).toEnd();
  expect(round.next).toMatchObject({ wind: 0, dealer: 0 });
});
