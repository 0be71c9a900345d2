import { EventEmitter } from "node:events";
import { isBrokenCircuitError } from "cockatiel";
import type { WebSocket } from "ws";
import type { Action } from "../../src-shared/table/actions";
import type { Ai, SeatKind } from "../seats/kinds";
import { type Decide, StrategySeat } from "../seats/strategy-seat";
import type { PublicGameView } from "../strategy/view";
import { Instance, type InstanceOptions } from "./instance";

/** Shares the decisions of `service` seats among the connected AI services. Any failure plays the reference move. */
export class AiBridge {
  /** Emits `change` when `available` has changed. */
  readonly events = new EventEmitter<{ change: [] }>();
  /** The next to be asked is first. */
  private readonly instances = new Set<Instance>();

  constructor(
    private readonly reference: Decide,
    private readonly options: InstanceOptions,
  ) {}

  get available(): boolean {
    return this.instances.size > 0;
  }

  attach(socket: WebSocket): Instance {
    const instance = new Instance(socket, this.options);
    socket.once("close", () => {
      this.instances.delete(instance);
      if (this.instances.size === 0) this.events.emit("change");
    });
    this.instances.add(instance);
    if (this.instances.size === 1) this.events.emit("change");
    return instance;
  }

  async decide(view: PublicGameView): Promise<Action> {
    for (const instance of [...this.instances]) {
      if (!instance.hasRoom) continue;
      this.instances.delete(instance);
      this.instances.add(instance);
      try {
        return await instance.decide(view);
      } catch (error) {
        if (isBrokenCircuitError(error)) continue;
        // The table has waited once, and does not wait for a second service.
        this.options.log.debug({ cause: (error as Error).message }, "An AI service failed");
        break;
      }
    }
    return this.reference(view);
  }

  seatKind(onError: (error: unknown) => void): SeatKind {
    const newSeat = (): StrategySeat => new StrategySeat((view) => this.decide(view), onError);
    return {
      ownerOnly: false,
      create: (): Ai => ({ type: "service", recipe: { type: "add_ai", ai_type: "service" }, newSeat }),
    };
  }
}
