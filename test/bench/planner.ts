/** The strategy under a minimum han, against itself without the planner's knowledge of that minimum. */
import { matchUp } from "./match-up";
import type { BenchOptions, Result } from "./measure";

const SIDES = { ours: {}, peer: { planner: false } };

export async function run(options: BenchOptions): Promise<Result[]> {
  return [
    ...(await matchUp("planner", SIDES, { min_han: 2 }, options)),
    ...(await matchUp("planner/4-han", SIDES, { min_han: 4 }, options)),
  ];
}
