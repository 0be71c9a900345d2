/** The first answer from a new process, beside a process that does nothing. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.js";
import { type Result, cost, percentile } from "./measure";

const RUNS = 25;

function milliseconds(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

export function run(): Result[] {
  const score = [join(ROOT, "bin", "tenbou.js"), "score", "234567m34p23499s", "--win", "5p", "--tsumo"];
  const pairs = Array.from({ length: RUNS }, () => [milliseconds(score), milliseconds(["-e", ""])]);
  const [ours, bareNode] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]),
      50,
    ),
  );
  return [cost("cold-start", "ms", ours, bareNode)];
}
