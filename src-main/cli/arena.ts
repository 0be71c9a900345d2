import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { workerFile } from "#worker-file";
import { Refusal } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import type { ArenaPlan } from "../../src-shared/protocol/arena";
import type { Rules } from "../../src-shared/rules/schema";
import { reportCsv } from "../arena/csv";
import { planMatch } from "../arena/plan";
import { report, wholeSets } from "../arena/report";
import { reportText } from "../arena/report-text";
import { type Results, ResultsFile, readResults } from "../arena/results";
import { playMissing } from "../arena/run";
import { type Shard, WHOLE_RUN, gamesOf } from "../arena/schedule";
import { runIdFor, runPath } from "../arena/shelf";
import { defaultDataDir } from "../data-dir";
import { progressBar } from "./progress";
import { rulesNamed } from "./rules-option";

interface Options {
  games: number;
  seats?: string;
  seed: string;
  rules: string;
  length?: Rules["length"];
  workers?: number;
  shard?: Shard;
  results?: string;
  merge?: string[];
  dataDir?: string;
  json?: boolean;
  csv?: boolean;
}

async function planOf({ seats, games, seed, length, ...options }: Options, command: Command): Promise<ArenaPlan> {
  if (seats === undefined) command.error(`tenbou: ${translate("arena.cli.needsSeats")}`);
  const { preset, rules } = await rulesNamed(options.rules);
  const names = seats.split(",").map((name) => name.trim());
  try {
    return planMatch({ preset, rules: { ...rules, length: length ?? rules.length }, seats: names, games, seed });
  } catch (error) {
    if (error instanceof Refusal) command.error(`tenbou: ${error.message}`);
    throw error;
  }
}

async function play(plan: ArenaPlan, options: Options): Promise<Results> {
  const { shard = WHOLE_RUN, workers = availableParallelism(), dataDir = defaultDataDir() } = options;
  if (plan.games !== options.games) {
    console.error(translate("arena.cli.rounded", { games: plan.games, players: plan.seats.length }));
  }
  const results = await ResultsFile.open(
    options.results ?? runPath(dataDir, await runIdFor(dataDir, plan, shard)),
    plan,
  );
  const games = gamesOf(plan, shard);
  const played = games.filter((game) => results.records.has(game)).length;
  if (played > 0) console.error(translate("arena.cli.continuing", { played, games: games.length }));

  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());
  const bar = progressBar(games.length - played);
  await playMissing(results, games, {
    workerFile: workerFile("arena"),
    workers,
    dataDir,
    signal: stop.signal,
    onGame: () => bar.increment(),
  }).finally(() => bar.stop());

  console.error(translate("arena.cli.writtenTo", { file: results.path }));
  if (stop.signal.aborted) fallShort(translate("arena.cli.stopped"));
  return results;
}

async function merge([first, ...others]: string[]): Promise<Results> {
  const results = await readResults(first, ...others);
  const [played, games] = [results.records.size, results.plan.games];
  if (played < games) fallShort(translate("arena.cli.incomplete", { played, games }));
  return results;
}

/** What there is gets reported, but a script must not take it for the whole run. */
function fallShort(reason: string): void {
  console.error(reason);
  process.exitCode = 1;
}

function refuseFileError(error: NodeJS.ErrnoException): never {
  throw error.syscall ? new Refusal("arena.refusals.unusableFile", { reason: error.message }) : error;
}

export async function run(options: Options, command: Command): Promise<void> {
  const started = performance.now();
  const work = options.merge ? merge(options.merge) : play(await planOf(options, command), options);
  const { plan, records } = await work.catch(refuseFileError);
  const found = report(plan.seats, wholeSets(plan, records.values()));
  const seconds = Math.round(performance.now() - started) / 1000;
  if (options.json) console.log(JSON.stringify({ ...found, seconds, seed: plan.seed }));
  else if (options.csv) process.stdout.write(reportCsv(found));
  else console.log(reportText(found));
}
