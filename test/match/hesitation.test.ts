import { expect, test } from "vitest";
import { HOLDS, hesitation } from "../../src-main/match/pace";
import { PRESETS } from "../../src-shared/rules/presets";
import { riggedSource } from "../kit/rigged";
import { ScriptedSeat, refereeFor } from "./scripted";

/** How long after a discard that nobody can claim the next seat draws. */
function restAmong(people: number): number {
  const seats = [0, 1, 2, 3].map((seat) => new ScriptedSeat(null, seat < people));
  const source = riggedSource(PRESETS.tenhou, { hands: ["777z"], draws: "7z" });
  const { referee, clock, wait } = refereeFor(PRESETS.tenhou, source, seats, {
    pace: "normal",
    hesitation: () => 2000,
  });
  referee.run();
  seats[0].answer();
  while (!seats[1].request) wait(50);
  return clock.now();
}

test("the referee hesitates over a discard that nobody can claim, unless only one person plays", () => {
  expect(restAmong(2)).toBe(HOLDS.normal.offer + 2000);
  expect(restAmong(1)).toBe(HOLDS.normal.offer);
});

test("it does so now and then, and for varying times", () => {
  const rests = Array.from({ length: 4000 }, hesitation).filter((ms) => ms > 0);
  expect(rests.length / 4000).toBeCloseTo(1 / 8, 1);
  expect(new Set(rests).size).toBeGreaterThan(100);
});
