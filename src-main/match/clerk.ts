import { Refusal } from "../../src-shared/i18n/refusal";
import type { LedgerEntry, RequestKind } from "../../src-shared/protocol/ledger";
import { type Reply, matchReply } from "../../src-shared/protocol/mjai-action";
import { defaultAction } from "../../src-shared/table/actions";
import type { Answer } from "../engine/claims";
import type { Game } from "../engine/game";
import { type Verdict, judge, refuseMove, whyStale } from "./binding";
import type { Chair, OpenRequest } from "./chair";
import type { Clock } from "./clock";
import type { Journal } from "./journal";
import { ackOf } from "./ledger";
import type { BotMessage } from "./seat";

interface ClerkOptions {
  game: Game;
  clock: Clock;
  journal: Journal;
  /** How many of the game's events the seats have been sent. */
  position(): number;
  /** Takes an answer once it has been journalled and acknowledged. */
  play(seat: number, kind: RequestKind, answer: Answer): void;
}

/** The referee's bookkeeping: it binds each reply to a request, writes it down and acknowledges it. */
export class Clerk {
  readonly ledger: LedgerEntry[] = [];

  constructor(private readonly options: ClerkOptions) {}

  bind(chair: Chair, requestId: number, reply: Reply): void {
    const { request } = chair;
    if (request?.id === requestId) {
      const answer = matchReply(reply, request.actions);
      if (!answer) throw refuseMove(this.options.game.table, this.options.game.rules, chair.seat, reply);
      this.settle(chair, request, { status: "accepted", answer });
    } else if (chair.hasIssued(requestId)) this.discardAsStale(chair, requestId);
    else if (request) throw new Refusal("host.unknownRequest", { id: requestId, open: request.id });
    else throw new Refusal("illegal.notYourTurn");
  }

  /** With no request open and none that it could be late for, a message is dropped. */
  bindMessage(chair: Chair, message: BotMessage): void {
    const { request, seat } = chair;
    const { requestId, received } = message;
    const missed = requestId === undefined || chair.hasIssued(requestId) ? chair.arrears.pay(requestId) : undefined;
    const id = missed?.id ?? requestId;
    if (id !== undefined && id !== request?.id && chair.hasIssued(id)) {
      const elapsed_ms = missed ? Math.round(this.options.clock.now() - missed.askedAt) : 0;
      this.discardAsStale(chair, id, { received, elapsed_ms, why: whyStale(id, request?.id, missed !== undefined) });
    } else if (request) this.settle(chair, request, { ...judge(message, request, this.options.game, seat), received });
  }

  missDeadline(chair: Chair, request: OpenRequest): void {
    chair.arrears.add({ id: request.id, askedAt: this.options.clock.now() - request.stopwatch.elapsed });
    this.playDefault(chair, request);
  }

  playDefault(chair: Chair, request: OpenRequest): void {
    this.settle(chair, request, { status: "defaulted", answer: defaultAction(request.actions) });
  }

  private settle(chair: Chair, request: OpenRequest, { answer, ...verdict }: Verdict): void {
    const { seat, occupant } = chair;
    const { id, kind } = request;
    const settled = { kind, action: answer };
    const entry = {
      seat,
      position: this.options.position(),
      request_id: id,
      ...verdict,
      ...chair.close(request),
      settled,
    };
    this.ledger.push(entry);
    this.options.journal.record(entry);
    this.options.journal.whenSafe(() => {
      occupant.acknowledge(ackOf(entry), entry);
      this.options.play(seat, kind, answer);
    });
  }

  private discardAsStale(chair: Chair, id: number, account?: Partial<LedgerEntry>): void {
    const { seat, occupant, bank, staleIds } = chair;
    const timing = { elapsed_ms: 0, bank_consumed_ms: 0, bank_ms: bank, ...account };
    const entry: LedgerEntry = {
      seat,
      position: this.options.position(),
      request_id: id,
      status: "stale",
      ...timing,
      settled: null,
    };
    // At most one entry for each request, so that repeating a reply cannot fill the ledger.
    if (!staleIds.has(id)) this.ledger.push(entry);
    staleIds.add(id);
    // It must not overtake the acknowledgement of the reply that did count.
    this.options.journal.whenSafe(() => occupant.acknowledge(ackOf(entry), entry));
  }
}
