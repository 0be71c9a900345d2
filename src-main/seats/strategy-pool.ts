import { workerFile } from "#worker-file";
import type { Advice } from "../../src-shared/protocol/review";
import type { Action } from "../../src-shared/table/actions";
import type { PricedOption, StrategySettings } from "../strategy/options";
import type { PublicGameView } from "../strategy/view";
import { spareCores } from "../workers/background";
import { WorkerPool } from "../workers/pool";
import type { DecideTask } from "./strategy.worker";

const IDLE_MS = 60_000;
/** With this many decisions waiting for each thread, tables would notice, so the search is cut short. */
export const LONG_QUEUE = 50;

/** The threads that think for the rule-based players and the coach of live games. Nothing else is queued on them. */
export class StrategyPool extends WorkerPool {
  /** Threads start when they are first needed, so a host with no computer players has none. It keeps one core. */
  constructor(maxThreads = spareCores()) {
    super({ filename: workerFile("strategy"), minThreads: 0, maxThreads, idleTimeout: IDLE_MS });
  }

  /** A decision whose thread dies is made again on a new one. A second failure is the strategy's own. */
  decide(view: PublicGameView, settings: StrategySettings = {}): Promise<Action> {
    const quick = this.workers.queueSize >= LONG_QUEUE * this.workers.maxThreads;
    const task: DecideTask = { view, settings: quick ? { ...settings, quick } : settings };
    return this.run<Action>(task).catch(() => this.run(task));
  }

  price(view: PublicGameView): Promise<PricedOption[]> {
    const run = (): Promise<PricedOption[]> => this.run(view, { name: "price" });
    return run().catch(run);
  }

  advise(view: PublicGameView): Promise<Advice> {
    return this.run(view, { filename: workerFile("coach") });
  }
}
