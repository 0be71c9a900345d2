import { availableParallelism } from "node:os";
import { workerFile } from "#worker-file";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { Outcome } from "./outcome";
import { WorkerPool } from "./pool";

/** Lets live games, and whatever else the machine is doing, go first. Only Linux can lower a single thread. */
export const NICENESS = 5;

/** A host leaves one core to its tables. A command has none, and uses them all. */
export const spareCores = (): number => Math.max(1, availableParallelism() - 1);

const IDLE_MS = 30_000;
const MAX_WAITING = 256;

/** The functions that a worker file exports, each made with `job`. */
type Jobs = Record<string, (task: never) => Outcome<unknown>>;
type ResultOf<Job> = Job extends (task: never) => Outcome<infer Result> ? Result : never;

export type Runner<Worker extends Jobs> = <Name extends keyof Worker & string>(
  name: Name,
  task: Parameters<Worker[Name]>[0],
) => Promise<ResultOf<Worker[Name]>>;

/** The threads that read, write and review games. They start when they are first needed. */
export class Background extends WorkerPool {
  private yielding = 0;

  constructor(
    readonly threads: number,
    /** A host's jobs wait for this, so that they yield to its tables. */
    private readonly whenCalm?: () => Promise<void>,
  ) {
    super({ minThreads: 0, maxThreads: threads, idleTimeout: IDLE_MS, niceIncrement: NICENESS });
  }

  /** Calls the jobs of `NAME.worker.ts`. A job's `Refusal` is thrown again on this side. */
  jobsOf<Worker extends Jobs>(worker: string): Runner<Worker> {
    return async (name, task) => {
      const waiting = this.workers.queueSize + this.yielding;
      if (waiting >= Math.max(MAX_WAITING, this.threads * 2)) throw new Refusal("replays.refusals.busy");
      this.yielding++;
      await this.whenCalm?.();
      this.yielding--;
      const outcome = await this.run<Outcome<ResultOf<Worker[typeof name]>>>(task, {
        filename: workerFile(worker),
        name,
      });
      if ("refusal" in outcome) throw new Refusal(outcome.refusal.key, outcome.refusal.params);
      return outcome.result;
    };
  }
}
