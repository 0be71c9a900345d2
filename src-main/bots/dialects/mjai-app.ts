import { toMjaiEvent } from "../../../src-shared/protocol/mjai-event";
import type { GameEvent } from "../../../src-shared/table/events";
import type { BotRequest, Dialect, Mouthpiece, Seating } from "./dialect";
import { Lockstep } from "./lockstep";

/** An ankan has no `pai` outside RiichiLab's protocol. */
export function plainEvent(event: GameEvent): object {
  return event.type === "ankan" ? { ...toMjaiEvent(event), pai: undefined } : toMjaiEvent(event);
}

/** mjai.app's protocol: a line is the list of events up to a decision. What follows a round's last one is left out. */
export class MjaiApp extends Lockstep implements Dialect {
  private batch: object[] = [];

  constructor(line: Mouthpiece, { seat, names }: Seating) {
    super(line);
    this.post([{ type: "start_game", names, id: seat }]);
  }

  tell(events: readonly GameEvent[], request: BotRequest | null): void {
    for (const event of events) {
      if (event.type === "end_kyoku" || event.type === "end_game") this.postBatch([plainEvent(event)], null);
      else this.batch.push(plainEvent(event));
    }
    if (request) this.postBatch(this.batch, request);
  }

  private postBatch(batch: object[], request: BotRequest | null): void {
    this.post(batch, request);
    this.batch = [];
  }
}
