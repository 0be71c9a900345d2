import type { ClockSettings } from "../../src-shared/protocol/client";
import type { Reply } from "../../src-shared/protocol/mjai-action";
import type { ActionAck } from "../../src-shared/protocol/server";
import type { GameEvent } from "../../src-shared/table/events";
import type { Seat, SeatLink, SeatRequest } from "../match/seat";

interface Screen {
  /** Sends the person a complete `state`. */
  refresh(): void;
  send(ack: ActionAck): void;
}

/** A person. Their `state` is drawn by a `PageView`, which goes on while someone else covers the seat. */
export class HumanSeat implements Seat {
  readonly isPerson = true;
  request: SeatRequest | null = null;
  private link: SeatLink | null = null;

  constructor(
    readonly clock: ClockSettings | null,
    private readonly screen: Screen,
  ) {}

  sit(link: SeatLink): void {
    this.link = link;
  }

  receive(_events: readonly GameEvent[], request: SeatRequest | null): void {
    this.request = request;
    this.screen.refresh();
  }

  submit(requestId: number, reply: Reply): void {
    this.link?.submit(requestId, reply);
  }

  acknowledge(ack: ActionAck): void {
    const { request } = this;
    this.screen.send(ack);
    if (ack.request_id !== request?.id) return;
    this.request = null;
    // A turn's events follow at once. Any other answer may have to wait for other seats, and must look the same if not.
    if (request.kind !== "turn") this.screen.refresh();
  }

  leave(): void {
    this.request = null;
  }
}
