/** The owner's arena in a running host. It plays one run at a time, and shows every run in the data folder. */
import { rmSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { workerFile } from "#worker-file";
import { version } from "../../package.json";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { ArenaPlan, ArenaRequest, ArenaRun, ArenaRunSummary } from "../../src-shared/protocol/arena";
import { resolveRules } from "../../src-shared/rules/resolve";
import { planMatch } from "./plan";
import { report, trend, wholeSets } from "./report";
import { type Results, ResultsFile, readResults, skimResults } from "./results";
import { type RunOptions, playMissing } from "./run";
import { WHOLE_RUN, gamesOf } from "./schedule";
import { runIdFor, runIds, runPath } from "./shelf";

interface Running {
  id: string;
  results: ResultsFile;
  stop: AbortController;
  ended: Promise<void>;
}

export class Arena {
  private running: Running | null = null;
  private starting = false;
  private closed = false;
  private readonly failures = new Map<string, string>();
  /** The screen asks several things about one run, and its file may be long. */
  private lastRead: { stamp: string; results: Promise<Results> } | null = null;

  constructor(
    private readonly dataDir: string,
    private readonly whenCalm: RunOptions["whenCalm"],
  ) {}

  has(id: string): boolean {
    return runIds(this.dataDir).includes(id);
  }

  updatedAt(id: string): string {
    return statSync(runPath(this.dataDir, id)).mtime.toISOString();
  }

  /** Latest first. A file that is no run is left out. */
  async list(): Promise<ArenaRunSummary[]> {
    const skims = await Promise.allSettled(
      runIds(this.dataDir).map(async (id) => {
        const { plan, played } = await skimResults(runPath(this.dataDir, id));
        return this.summary(id, plan, played);
      }),
    );
    const runs = skims.flatMap((skim) => (skim.status === "fulfilled" ? skim.value : []));
    return runs.sort((a, b) => b.updated_at.localeCompare(a.updated_at));
  }

  async results(id: string): Promise<Results> {
    if (this.running?.id === id) return this.running.results;
    const path = runPath(this.dataDir, id);
    const stamp = `${id}:${statSync(path).mtimeMs}`;
    if (this.lastRead?.stamp !== stamp) this.lastRead = { stamp, results: readResults(path) };
    return this.lastRead.results;
  }

  async describe(id: string): Promise<ArenaRun> {
    const { plan, records } = await this.results(id);
    const sets = wholeSets(plan, records.values());
    const figures = { report: report(plan.seats, sets), trend: trend(plan.seats, sets) };
    return { ...this.summary(id, plan, records.size), ...figures, failure: this.failures.get(id) ?? null };
  }

  /** Gives the run's id as soon as it is under way. */
  async start({ length, ...request }: ArenaRequest): Promise<string> {
    const plan = planMatch({ ...request, rules: resolveRules(request.preset, { length }) });
    const id = await runIdFor(this.dataDir, plan, WHOLE_RUN);
    await this.play(id, plan);
    return id;
  }

  async resume(id: string): Promise<void> {
    const { plan } = await this.results(id);
    if (plan.version !== version) throw new Refusal("arena.refusals.otherVersion", { version: plan.version });
    await this.play(id, planMatch(plan));
  }

  async stop(id: string): Promise<void> {
    if (this.running?.id !== id) return;
    this.running.stop.abort();
    await this.running.ended;
  }

  async remove(id: string): Promise<void> {
    await this.stop(id);
    rmSync(runPath(this.dataDir, id), { force: true });
    this.failures.delete(id);
  }

  async close(): Promise<void> {
    this.closed = true;
    if (this.running) await this.stop(this.running.id);
  }

  private async play(id: string, plan: ArenaPlan): Promise<void> {
    if (this.running || this.starting) throw new Refusal("arena.refusals.busy");
    this.starting = true;
    const results = await ResultsFile.open(runPath(this.dataDir, id), plan).finally(() => {
      this.starting = false;
    });
    if (this.closed) return;
    this.failures.delete(id);
    const stop = new AbortController();
    const options = {
      workerFile: workerFile("arena"),
      workers: availableParallelism(),
      dataDir: this.dataDir,
      signal: stop.signal,
      whenCalm: this.whenCalm,
    };
    const ended = playMissing(results, gamesOf(plan, WHOLE_RUN), options)
      .catch(({ message }: Error) => this.failures.set(id, message))
      .then(() => {
        this.running = null;
      });
    this.running = { id, results, stop, ended };
  }

  private summary(id: string, plan: ArenaPlan, played: number): ArenaRunSummary {
    const atRest = played === plan.games ? "finished" : "stopped";
    return { id, plan, played, status: this.running?.id === id ? "running" : atRest, updated_at: this.updatedAt(id) };
  }
}
