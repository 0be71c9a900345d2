/// <reference path="./jstat.d.ts" />
import jStat from "jstat";
import type { Interval } from "../../src-shared/protocol/arena";

export interface Estimate {
  mean: number;
  ci95: Interval;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * The mean of independent samples with Student's 95% interval, cut to the values that are possible. One sample says
 * nothing about the spread, so its interval is all of them.
 */
export function estimate(samples: readonly number[], [least, most]: Interval): Estimate {
  const count = samples.length;
  const mean = sum(samples) / count;
  if (count < 2) return { mean, ci95: [least, most] };
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (count - 1);
  const margin = jStat.studentt.inv(0.975, count - 1) * Math.sqrt(variance / count);
  return { mean, ci95: [Math.max(least, mean - margin), Math.min(most, mean + margin)] };
}
