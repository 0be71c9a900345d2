/** Each level of the strategy against the one below it. */
import { matchUp } from "./match-up";
import type { BenchOptions, Result } from "./measure";

export async function run(options: BenchOptions): Promise<Result[]> {
  return [
    ...(await matchUp("levels", { ours: { level: "strong" }, peer: { level: "normal" } }, {}, options)),
    ...(await matchUp("levels/normal", { ours: { level: "normal" }, peer: { level: "easy" } }, {}, options)),
  ];
}
