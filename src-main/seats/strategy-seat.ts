import type { Action } from "../../src-shared/table/actions";
import { apply, fold } from "../../src-shared/table/apply";
import type { GameEvent } from "../../src-shared/table/events";
import { emptyTable } from "../../src-shared/table/state";
import type { Seat, SeatLink, SeatRequest } from "../match/seat";
import type { PublicGameView } from "../strategy/view";

/** It may run on this thread, in a worker or on another machine. */
export type Decide = (view: PublicGameView) => Action | Promise<Action>;

/** A computer player that chooses from its own view. If it throws or picks an illegal move, the default is played. */
export class StrategySeat implements Seat {
  readonly isPerson = false;
  readonly clock = null;
  private link: SeatLink | null = null;
  private table = emptyTable([]);

  constructor(
    private readonly decide: Decide,
    private readonly onError: (error: unknown) => void,
  ) {}

  sit(link: SeatLink): void {
    this.link = link;
    this.table = fold(link.history());
  }

  receive(events: readonly GameEvent[], request: SeatRequest | null): void {
    for (const event of events) apply(this.table, event);
    if (request && this.link) void this.answer(this.link, request);
  }

  acknowledge(): void {}

  leave(): void {}

  private async answer(link: SeatLink, { id, actions }: SeatRequest): Promise<void> {
    const view = { player: link.seat, rules: link.rules, table: this.table, legal_actions: actions };
    try {
      link.submit(id, actions.length === 1 ? actions[0] : await this.decide(view));
    } catch (error) {
      this.onError(error);
      link.giveUp(id);
    }
  }
}
