import type { ActionAck } from "../../../src-shared/protocol/server";
import type { GameEvent } from "../../../src-shared/table/events";
import type { BotMessage, SeatRequest } from "../../match/seat";
import type { Line } from "../lines/line";

export type BotRequest = Omit<SeatRequest, "stopwatch">;

export interface Seating {
  seat: number;
  /** By seat. */
  names: readonly string[];
}

export type Mouthpiece = Pick<Line, "send" | "ask">;

/** One game in one bot protocol. Making it sends `start_game`. */
export interface Dialect {
  /** Masked events, the last of which leads to the request if there is one. */
  tell(events: readonly GameEvent[], request: BotRequest | null): void;
  acknowledge(ack: ActionAck): void;
  /** Null for a line that is only the dialect's own ceremony. */
  read(text: string): BotMessage | null;
  /** Sends whatever was waiting for the bot's next reply. */
  flush(): void;
}
