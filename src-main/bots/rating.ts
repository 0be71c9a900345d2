/** Tenhou's rating. */
import type { BotRecord } from "../../src-shared/protocol/lab";

export const START_RATING = 1500;
const POINTS_BY_PLACE = { 3: [30, 0, -30], 4: [30, 10, -10, -30] };

/** `ratings` are the whole table's. The steps shrink over a bot's first 400 games. */
export function ratingChange({ players, rating, games }: BotRecord, place: number, ratings: readonly number[]): number {
  const average = ratings.reduce((sum, each) => sum + each) / ratings.length;
  return (POINTS_BY_PLACE[players][place - 1] + (average - rating) / 40) * Math.max(0.2, 1 - games * 0.002);
}
