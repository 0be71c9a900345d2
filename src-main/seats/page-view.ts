import { toMjai } from "../../src-shared/protocol/mjai-action";
import type { ActionRequest } from "../../src-shared/protocol/server";
import type { Rules } from "../../src-shared/rules/schema";
import type { Action } from "../../src-shared/table/actions";
import { apply } from "../../src-shared/table/apply";
import type { GameEvent } from "../../src-shared/table/events";
import { riichiDiscards } from "../../src-shared/table/riichi";
import { emptyTable } from "../../src-shared/table/state";
import { mjaiName } from "../../src-shared/tiles/notation";
import type { Referee } from "../match/referee";
import type { SeatRequest } from "../match/seat";

/** The drawn tile and a held copy of it are one choice on the wire, where a reply may add `tsumogiri`. */
function isFirstOfItsTile(action: Action, index: number, actions: readonly Action[]): boolean {
  return (
    action.type !== "dahai" ||
    actions.findIndex((other) => other.type === "dahai" && other.pai === action.pai) === index
  );
}

/** What one person's page knows of a game, folded from masked events alone. A spectator's `seat` is null. */
export class PageView {
  readonly table = emptyTable([]);
  private seen = 0;

  constructor(
    readonly seat: number | null,
    readonly rules: Rules,
  ) {}

  /** Brings the table up to date, and returns the events that did it. */
  catchUp(referee: Referee): GameEvent[] {
    const events = referee.eventsFor(this.seat, this.seen);
    for (const event of events) apply(this.table, event);
    this.seen += events.length;
    return events;
  }

  describe(request: SeatRequest | null): ActionRequest | null {
    const { seat, table, rules } = this;
    if (!request || seat === null) return null;
    const { id, time, actions, stopwatch } = request;
    return {
      request_id: id,
      time: time && { ...time, deadline_ms: time.grace_ms + time.bank_ms, elapsed_ms: stopwatch.elapsed },
      possible_actions: actions.filter(isFirstOfItsTile).map((action) => toMjai(action, seat)),
      riichi_discards: actions.some(({ type }) => type === "reach")
        ? riichiDiscards(table, rules).map(mjaiName)
        : undefined,
    };
  }
}
