import { Refusal } from "../../../src-shared/i18n/refusal";
import { matchReply } from "../../../src-shared/protocol/mjai-action";
import type { GameEvent } from "../../../src-shared/table/events";
import type { BotMessage } from "../../match/seat";
import type { BotRequest, Dialect, Mouthpiece, Seating } from "./dialect";
import { plainEvent } from "./mjai-app";
import { readMessage } from "./read-message";

/** Mortal's protocol: an event a line, answered only when the seat can act. */
export class Mortal implements Dialect {
  private unanswered: BotRequest[] = [];

  constructor(
    private readonly line: Mouthpiece,
    { seat, names }: Seating,
  ) {
    line.send(JSON.stringify({ type: "start_game", names, id: seat, can_act: false }));
  }

  tell(events: readonly GameEvent[], request: BotRequest | null): void {
    for (const [index, event] of events.entries()) {
      if (request && index === events.length - 1) {
        this.unanswered.push(request);
        this.line.ask(JSON.stringify(plainEvent(event)));
      } else this.line.send(JSON.stringify({ ...plainEvent(event), can_act: false }));
    }
  }

  acknowledge(): void {}

  /**
   * Where its rules differ from ours, Mortal sees nothing to decide and stays silent. So that it is not one behind from
   * then on, a reply goes to the oldest request that it is legal for.
   */
  read(text: string): BotMessage | null {
    const message = readMessage(text);
    const { reading } = message;
    const fitting = this.unanswered.findIndex(
      ({ actions }) => !(reading instanceof Refusal) && matchReply(reading, actions),
    );
    const request = this.unanswered.splice(0, Math.max(fitting, 0) + 1).at(-1);
    return request ? { ...message, requestId: request.id } : null;
  }

  flush(): void {}
}
