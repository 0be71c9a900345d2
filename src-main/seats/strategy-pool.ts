import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { workerFile } from "#worker-file";
import type { Action } from "../../src-shared/table/actions";
import type { StrategySettings } from "../strategy/options";
import type { PublicGameView } from "../strategy/view";
import type { DecideTask } from "./strategy.worker";

const IDLE_MS = 60_000;

/** The threads that think for the rule-based players of live games. Nothing else is queued on them. */
export class StrategyPool {
  // Threads start when they are first needed, so a host with no computer players has none. One core is left to the host.
  readonly workers = new Piscina({
    filename: workerFile("strategy"),
    minThreads: 0,
    maxThreads: Math.max(1, availableParallelism() - 1),
    idleTimeout: IDLE_MS,
  });
  private closed = false;

  /** A decision whose thread dies is made again on a new one. A second failure is the strategy's own. */
  decide(view: PublicGameView, settings: StrategySettings = {}): Promise<Action> {
    const task = { view, settings };
    return this.run(task).catch(() => this.run(task));
  }

  close(): Promise<void> {
    this.closed = true;
    return this.workers.destroy();
  }

  /** Once the pool is closed there is no game to play in, so nothing is answered and nothing has failed. */
  private run(task: DecideTask): Promise<Action> {
    return this.closed ? new Promise(() => {}) : this.workers.run(task);
  }
}
