import { Piscina } from "piscina";

type PoolOptions = ConstructorParameters<typeof Piscina>[0];

/**
 * Piscina first tries `require` on a worker's file. Where Node can require an ES module (from 20.19), stopping a thread in
 * the middle of that aborts the whole process. With the feature off, piscina goes on to `import`, which is safe to stop.
 */
const execArgv = process.allowedNodeEnvironmentFlags.has("--experimental-require-module")
  ? ["--no-experimental-require-module"]
  : undefined;

/** Every pool of threads is made here. */
export const newPool = (options: PoolOptions): Piscina => new Piscina({ ...options, execArgv });

/** Threads that may be closed in the middle of their work. Nobody is then left to answer, so nothing has failed. */
export class WorkerPool {
  readonly workers: Piscina;
  private closed = false;

  constructor(options: PoolOptions) {
    this.workers = newPool(options);
  }

  close(): Promise<void> {
    this.closed = true;
    return this.workers.destroy();
  }

  /** A task that `close` cuts short, or that comes after it, never settles. */
  protected run<Result>(...task: Parameters<Piscina["run"]>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (!this.closed) this.workers.run(...task).then(resolve, (error: unknown) => this.closed || reject(error));
    });
  }
}
