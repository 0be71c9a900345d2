/**
 * The result of `npm run bench -- strength`, which every review states: the strategy's average placement at a table with
 * three of majiang-ai, and half the width of its 95% interval. Measure it again when the strategy changes.
 */
export const JUDGE_STRENGTH = { placement: 2.23, margin: 0.08, games: 1000 } as const;
