export interface Strength {
  /** The strategy's average placement at a table with three of majiang-ai. 2.5 is even. */
  placement: number;
  /** Half the width of its 95% interval. */
  margin: number;
  games: number;
}

/** The result of `npm run bench -- strength`, which every review states. Without one, a review claims no strength. */
export const JUDGE_STRENGTH: Strength | null = null;
