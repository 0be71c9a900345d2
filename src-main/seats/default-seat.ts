import { defaultAction } from "../../src-shared/table/actions";
import type { GameEvent } from "../../src-shared/table/events";
import type { Seat, SeatLink, SeatRequest } from "../match/seat";

/** The default AI: it discards what it draws and never calls, so it needs no view of the table. */
export class DefaultSeat implements Seat {
  readonly isPerson = false;
  readonly clock = null;
  private link: SeatLink | null = null;

  sit(link: SeatLink): void {
    this.link = link;
  }

  receive(_events: readonly GameEvent[], request: SeatRequest | null): void {
    if (request) this.link?.submit(request.id, defaultAction(request.actions));
  }

  acknowledge(): void {}

  leave(): void {}
}
