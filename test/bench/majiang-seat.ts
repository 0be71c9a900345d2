import type { Seat, SeatLink, SeatRequest } from "../../src-main/match/seat";
import type { GameEvent } from "../../src-shared/table/events";
import { MajiangPlayer } from "./majiang-player";

/** majiang-ai at a referee's table. It has no clock and never gives up a request, so it cannot be defaulted. */
export class MajiangSeat implements Seat {
  readonly isPerson = false;
  readonly clock = null;
  private seated: { link: SeatLink; player: MajiangPlayer } | null = null;

  sit(link: SeatLink): void {
    this.seated = { link, player: new MajiangPlayer(link.seat) };
  }

  receive(events: readonly GameEvent[], request: SeatRequest | null): void {
    if (!this.seated) return;
    const { link, player } = this.seated;
    for (const event of events) player.observe(event);
    if (request) link.submit(request.id, player.choose(request.actions));
  }

  acknowledge(): void {}

  leave(): void {}
}
