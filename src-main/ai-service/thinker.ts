import { type BulkheadPolicy, bulkhead, isBulkheadRejectedError } from "cockatiel";
import type { DecideMessage, ServiceAnswer } from "../../src-shared/protocol/ai-service";
import type { Action } from "../../src-shared/table/actions";
import type { Clock } from "../match/clock";
import type { StrategySettings } from "../strategy/options";
import type { PublicGameView } from "../strategy/view";

export const AGENT = "rule-based";
export const CHEAP_AGENT = "rule-based-quick";

/** A decision is made in full only if this many recent ones would fit in the time that is left. */
const HEADROOM = 4;
/** The weight of the latest decision in the running estimate. */
const SMOOTHING = 0.2;

export interface ThinkerOptions {
  decide(view: PublicGameView, settings: StrategySettings): Promise<Action>;
  clock: Clock;
  workers: number;
  queue: number;
}

/** Answers `decide` requests with bounded workers and a bounded queue, more cheaply when it is busy or slow. */
export class Thinker {
  private readonly slots: BulkheadPolicy;
  private usualMs = 0;

  constructor(private readonly options: ThinkerOptions) {
    this.slots = bulkhead(options.workers, options.queue);
  }

  async answer(request: DecideMessage): Promise<ServiceAnswer> {
    const deadline = this.options.clock.now() + request.timeout * 1000;
    try {
      return await this.slots.execute(() => this.think(request, deadline));
    } catch (error) {
      const message = isBulkheadRejectedError(error) ? "overloaded" : (error as Error).message;
      return { type: "error", request_id: request.request_id, message };
    }
  }

  private async think({ request_id, observation }: DecideMessage, deadline: number): Promise<ServiceAnswer> {
    const { clock, decide, queue, workers } = this.options;
    const start = clock.now();
    if (start >= deadline) return { type: "error", request_id, message: "expired" };
    const waiting = queue - this.slots.queueSlots;
    const quick = waiting >= workers || this.usualMs * HEADROOM > deadline - start;
    // Only the envelope was checked. A view that is not one makes the strategy throw, which is answered as an error.
    const action = await decide(observation as unknown as PublicGameView, { quick });
    this.usualMs += (clock.now() - start - this.usualMs) * SMOOTHING;
    return { type: "action", request_id, action, agent: quick ? CHEAP_AGENT : AGENT };
  }
}
