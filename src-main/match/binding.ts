/** Which request a bot's message answers, and what becomes of it. */
import { Refusal } from "../../src-shared/i18n/refusal";
import type { LedgerEntry, Words } from "../../src-shared/protocol/ledger";
import { type Reply, attemptOf, matchReply } from "../../src-shared/protocol/mjai-action";
import type { Rules } from "../../src-shared/rules/schema";
import type { TableState } from "../../src-shared/table/state";
import { whyNot } from "../../src-shared/table/why-not";
import { type Answer, CHOMBO } from "../engine/claims";
import type { BotMessage, SeatRequest } from "./seat";

export type Verdict = Pick<LedgerEntry, "status" | "why" | "attempted" | "legal_types" | "received"> & {
  answer: Answer;
};

export const wordsOf = ({ key, params }: Refusal): Words => ({ key, params });

export function refuseMove(table: TableState, rules: Rules, seat: number, reply: Reply): Refusal {
  return new Refusal(`illegal.${whyNot(table, rules, seat, reply)}`);
}

/** For a message that counts as the answer to `request`, if only because the id that it names was never issued. */
export function judge(
  { requestId, reading }: BotMessage,
  request: Pick<SeatRequest, "id" | "actions">,
  { table, rules }: { table: TableState; rules: Rules },
  seat: number,
): Verdict {
  if (reading instanceof Refusal) return { status: "unparseable", answer: CHOMBO, why: wordsOf(reading) };
  if (requestId !== undefined && requestId !== request.id) {
    const why = { key: "bots.why.unknownId", params: { id: requestId, open: request.id } };
    return { status: "unparseable", answer: CHOMBO, why };
  }
  const action = matchReply(reading, request.actions);
  if (action) return { status: "accepted", answer: action };
  return {
    status: "rejected",
    answer: CHOMBO,
    why: wordsOf(refuseMove(table, rules, seat, reading)),
    attempted: attemptOf(reading, seat),
    legal_types: [...new Set(request.actions.map(({ type }) => type))],
  };
}

export function whyStale(id: number, open: number | undefined, timedOut: boolean): Words {
  if (!timedOut) return { key: "bots.why.repeated", params: { id } };
  return open ? { key: "bots.why.answersOlder", params: { id, open } } : { key: "bots.why.late", params: { id } };
}

/** A request that timed out. `askedAt` is by the referee's clock. */
export interface Missed {
  id: number;
  askedAt: number;
}

/** The requests that a seat let time out and has not answered since, oldest first. */
export class Arrears {
  private readonly owed: Missed[] = [];
  /** Once a reply has named a request, one without an id is not taken for an older one. */
  private latestNamed = 0;

  add(missed: Missed): void {
    this.owed.push(missed);
  }

  /** The one that a reply pays off. Without an id that is the oldest. */
  pay(requestId: number | undefined): Missed | undefined {
    this.latestNamed = Math.max(this.latestNamed, requestId ?? 0);
    const index = this.owed.findIndex(({ id }) => (requestId === undefined ? id > this.latestNamed : id === requestId));
    return index < 0 ? undefined : this.owed.splice(index, 1)[0];
  }
}
