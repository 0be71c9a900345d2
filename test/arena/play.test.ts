import { expect, test } from "vitest";
import { type Entrant, entrantNamed } from "../../src-main/arena/entrants";
import { replayMoves } from "../../src-main/arena/moves";
import { playGame } from "../../src-main/arena/play";
import { tallyOf } from "../../src-main/arena/record";
import { gamesOf, seatOf, seating } from "../../src-main/arena/schedule";
import { StrategySeat } from "../../src-main/seats/strategy-seat";
import { PRESETS } from "../../src-shared/rules/presets";
import type { GameEvent } from "../../src-shared/table/events";
import { shortMatch } from "./plans";

test.each([
  ["tenhou", "rule-based,default,random,random"],
  ["tenhou-3p", "rule-based,default,random"],
  ["duel", "rule-based,random"],
] as const)(
  "under %s, a set deals the same tiles to the same seats and moves every entrant round",
  async (preset, seats) => {
    const plan = shortMatch(seats, 8, preset);
    const { players } = plan.rules;
    const dealOf = async (game: number) => replayMoves(plan, await playGame({ plan, game }, entrantNamed))[0];
    const set = plan.seats.map((_, game) => game);
    for (const game of set) expect(await dealOf(game)).toEqual(await dealOf(0));
    expect(await dealOf(players)).not.toEqual(await dealOf(0));
    expect(set.map((game) => seating(plan, game).indexOf("rule-based"))).toEqual(set);
  },
);

test("a whole game replays from its moves to the result that was recorded", async () => {
  const plan = { ...shortMatch("random,rule-based,random,default", 4), rules: PRESETS.tenhou };
  const record = await playGame({ plan, game: 3 }, entrantNamed);
  const events = replayMoves(plan, record);
  expect(plan.seats.map((_, entrant) => tallyOf(events, seatOf(plan, 3, entrant)))).toEqual(record.tallies);
  expect(record.tallies[1].wins).toBeGreaterThan(0);
  expect(record.tallies[3]).toMatchObject({ wins: 0, riichi: 0, calls: 0 });
  expect(() => replayMoves(plan, { ...record, moves: record.moves.map((moves) => moves.slice(0, 9)) })).toThrow(
    "game 4",
  );
});

test("two calls in a round, or a deal-in to two winners, count once", () => {
  const events = [
    { type: "pon", actor: 0 },
    { type: "chi", actor: 0 },
    { type: "hora", actor: 1, target: 0 },
    { type: "hora", actor: 2, target: 0 },
    { type: "end_kyoku" },
    { type: "ankan", actor: 0 },
    { type: "reach", actor: 0 },
    { type: "hora", actor: 0, target: 0 },
    { type: "end_kyoku" },
    { type: "ryukyoku", reason: "chombo", actor: 0 },
    { type: "end_kyoku" },
    { type: "end_game", ranks: [2, 1, 3, 4], scores: [100, 200, 0, 0] },
  ] as GameEvent[];
  expect(tallyOf(events, 0)).toEqual({ place: 2, score: 100, wins: 1, deal_ins: 1, riichi: 1, calls: 1, chombo: 1 });
});

test("a built-in player that breaks fails the game, and is not played for", async () => {
  const broken: Entrant = ({ fail }) => new StrategySeat(() => Promise.reject(new Error("no idea")), fail);
  await expect(playGame({ plan: shortMatch("random,random", 2, "duel"), game: 0 }, () => broken)).rejects.toThrow(
    "no idea",
  );
});

test.each([0, 1])("shards numbered from %i hold every game once, in whole sets", (first) => {
  const plan = shortMatch("random,random,random", 20, "tenhou-3p");
  const shards = [0, 1, 2].map((nth) => gamesOf(plan, { index: first + nth, count: 3 }));
  expect(shards.flat().sort((a, b) => a - b)).toEqual([...Array(21).keys()]);
  expect(shards).toContainEqual([3, 4, 5, 12, 13, 14]);
});
