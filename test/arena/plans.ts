import { planMatch } from "../../src-main/arena/plan";
import type { GameRecord } from "../../src-main/arena/record";
import type { ArenaPlan } from "../../src-shared/protocol/arena";
import { PRESETS, type PresetName } from "../../src-shared/rules/presets";

/** Games of one round, which are quick. */
export function shortMatch(seats: string, games: number, preset: PresetName = "tenhou"): ArenaPlan {
  return planMatch({
    preset,
    rules: { ...PRESETS[preset], length: "single" },
    seats: seats.split(","),
    games,
    seed: "test",
  });
}

/** A record of a game in which the entrants took these places. */
export function placed(game: number, places: number[]): GameRecord {
  const tallies = places.map((place) => ({ place, score: 0, wins: 0, deal_ins: 0, riichi: 0, calls: 0, chombo: 0 }));
  return { game, rounds: 1, tallies, moves: places.map(() => "") };
}
