import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { CircuitState, ConsecutiveBreaker, circuitBreaker, handleAll } from "cockatiel";
import type { Logger } from "pino";
import type { WebSocket } from "ws";
import type { DecideMessage, ServiceAnswer } from "../../src-shared/protocol/ai-service";
import type { Action } from "../../src-shared/table/actions";
import type { Clock } from "../match/clock";
import type { PublicGameView } from "../strategy/view";

export const FAILURES_TO_PAUSE = 5;

export interface InstanceOptions {
  clock: Clock;
  log: Logger;
  timeoutMs: number;
  maxInflight: number;
  /** How long a service that keeps failing is left alone. */
  pauseMs: number;
}

/** One connected AI service, as the host sees it. */
export class Instance {
  private readonly unanswered = new Map<string, (outcome: ServiceAnswer | Error) => void>();
  private readonly breaker: ReturnType<typeof circuitBreaker>;

  constructor(
    private readonly socket: WebSocket,
    private readonly options: InstanceOptions,
  ) {
    const { log, pauseMs } = options;
    this.breaker = circuitBreaker(handleAll, {
      breaker: new ConsecutiveBreaker(FAILURES_TO_PAUSE),
      halfOpenAfter: pauseMs,
    });
    this.breaker.onBreak((reason) => {
      log.warn(
        { cause: "error" in reason ? reason.error.message : undefined },
        "An AI service keeps failing, and is paused",
      );
    });
    this.breaker.onReset(() => log.info("A paused AI service answers again"));
    socket.once("close", () => {
      for (const settle of this.unanswered.values()) settle(new Error("disconnected"));
    });
  }

  /** After a pause, one request finds out whether it is well again, and no other waits on that. */
  get hasRoom(): boolean {
    return this.unanswered.size < this.options.maxInflight && this.breaker.state !== CircuitState.HalfOpen;
  }

  /** While the service is paused, it rejects at once with `BrokenCircuitError`. */
  decide(view: PublicGameView): Promise<Action> {
    return this.breaker.execute(async () => {
      const answer = await this.ask(view);
      if (answer.type === "error") throw new Error(answer.message);
      const action = view.legal_actions.find((legal) => isDeepStrictEqual(legal, answer.action));
      if (!action) throw new Error("not one of legal_actions");
      this.options.log.debug({ agent: answer.agent }, "An AI service decided");
      return action;
    });
  }

  /** False if nothing waits for this answer. */
  receive(answer: ServiceAnswer): boolean {
    const settle = this.unanswered.get(answer.request_id);
    settle?.(answer);
    return settle !== undefined;
  }

  private ask(view: PublicGameView): Promise<ServiceAnswer> {
    const { clock, timeoutMs } = this.options;
    const request_id = randomBytes(8).toString("hex");
    return new Promise((resolve, reject) => {
      const settle = (outcome: ServiceAnswer | Error): void => {
        cancelTimeout();
        this.unanswered.delete(request_id);
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      };
      const cancelTimeout = clock.after(timeoutMs, () => settle(new Error("timed out")));
      this.unanswered.set(request_id, settle);
      const request: Omit<DecideMessage, "observation"> = { type: "decide", request_id, timeout: timeoutMs / 1000 };
      this.socket.send(JSON.stringify({ ...request, observation: view }));
    });
  }
}
