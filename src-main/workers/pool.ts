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
