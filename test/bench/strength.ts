/** One rule-based player against three majiang-ai, over duplicate games under Tenhou's rules. */
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { bundleSource } from "../../scripts/from-source.js";
import { ROOT, sourceFiles } from "../../scripts/paths.js";
import { type DuplicateSet, report, wholeSets } from "../../src-main/arena/report";
import { reportText } from "../../src-main/arena/report-text";
import { ResultsFile, readResults } from "../../src-main/arena/results";
import { playMissing } from "../../src-main/arena/run";
import { WHOLE_RUN, gamesOf } from "../../src-main/arena/schedule";
import { progressBar } from "../../src-main/cli/progress";
import type { ArenaPlan } from "../../src-shared/protocol/arena";
import { PRESETS } from "../../src-shared/rules/presets";
import { type BenchOptions, type Result, cost, rate } from "./measure";

const SEATS = ["rule-based", "majiang-ai", "majiang-ai", "majiang-ai"];
const DEFAULT_WALLS = 250;

/** Results are kept by the strategy's source, so that an edit starts afresh. */
function strategyVersion(): string {
  const hash = createHash("sha256");
  for (const file of sourceFiles(join(ROOT, "src-main", "strategy")).sort()) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

async function everySetIn(folder: string): Promise<DuplicateSet[]> {
  const runs = await Promise.all(readdirSync(folder).map((name) => readResults(join(folder, name))));
  return runs.flatMap(({ plan, records }) => wholeSets(plan, records.values()));
}

function figures(name: string, sets: readonly DuplicateSet[]): Result[] {
  const found = report(SEATS, sets);
  console.error(`${name}: ${reportText(found)}`);
  if (found.sets === 0) return [];
  const [ours, ...peers] = found.seats;
  const peer = peers.reduce((total, seat) => total + seat.avg_placement, 0) / peers.length;
  return [
    cost(name, "average place", ours.avg_placement, peer),
    cost(`${name}/ci95-low`, "average place", ours.ci95[0]),
    cost(`${name}/ci95-high`, "average place", ours.ci95[1]),
    rate(`${name}/games`, "games", found.games),
  ];
}

export async function run({
  seed,
  walls = DEFAULT_WALLS,
  workers = availableParallelism(),
}: BenchOptions): Promise<Result[]> {
  const version = strategyVersion();
  const plan: ArenaPlan = {
    preset: "tenhou",
    rules: PRESETS.tenhou,
    seats: SEATS,
    games: walls * SEATS.length,
    seed,
    version,
  };
  const folder = join(ROOT, ".cache", "strength", version);
  const results = await ResultsFile.open(join(folder, `${encodeURIComponent(seed)}.jsonl`), plan);
  console.error(`Writing to ${results.path}, which holds ${results.records.size} of ${plan.games} games.`);

  const bar = progressBar(plan.games - results.records.size);
  await playMissing(results, gamesOf(plan, WHOLE_RUN), {
    workerFile: bundleSource(join(ROOT, "test", "bench", "strength-games.ts")),
    workers,
    niceness: 0,
    onGame: () => bar.increment(),
  }).finally(() => bar.stop());

  const thisRun = wholeSets(plan, results.records.values());
  const pooled = await everySetIn(folder);
  return [
    ...figures("strength", thisRun),
    ...(pooled.length > thisRun.length ? figures("strength/pooled", pooled) : []),
  ];
}
