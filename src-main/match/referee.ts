/**
 * Runs one game among seats: it alone issues requests, times them, binds replies, plays defaults and acknowledges.
 *
 * What a seat is sent must not depend on tiles hidden from it. The engine runs straight past a discard that nobody can
 * claim, so the referee publishes its events in batches that always end at an offer, and rests there for the same time
 * whether or not anyone was asked.
 */
import { Refusal } from "../../src-shared/i18n/refusal";
import type { Pace } from "../../src-shared/protocol/client";
import type { LedgerEntry } from "../../src-shared/protocol/ledger";
import { type Reply, matchReply } from "../../src-shared/protocol/mjai-action";
import { type Action, PASS, defaultAction } from "../../src-shared/table/actions";
import { type GameEvent, isOffer } from "../../src-shared/table/events";
import { mask } from "../../src-shared/table/mask";
import { whyNot } from "../../src-shared/table/why-not";
import type { Game } from "../engine/game";
import { Chair, type OpenRequest, type Question } from "./chair";
import type { Cancel, Clock } from "./clock";
import type { Journal } from "./journal";
import { ackOf } from "./ledger";
import { HOLDS } from "./pace";
import type { Seat, SeatLink } from "./seat";

export interface RefereeOptions {
  game: Game;
  seats: readonly Seat[];
  clock: Clock;
  journal: Journal;
  pace: Pace;
  /** How long a timed person may look at a round's result. */
  roundWaitMs: number;
  /** The seats have been sent more events, which spectators may now see too. */
  onEvents?(): void;
  onEnd(): void;
}

const NEXT_ROUND: Question = { kind: "next_round", actions: [PASS] };

export class Referee {
  readonly ledger: LedgerEntry[] = [];
  pace: Pace;
  private readonly game: Game;
  private readonly chairs: Chair[];
  /** How many of the game's events the seats have been sent. */
  private published = 0;
  /** Requests whose answers have not reached the engine yet. */
  private unanswered = 0;
  private cancelHold: Cancel | null = null;
  private state: "paused" | "running" | "over" = "paused";

  /** Seats everyone. Nothing is dealt until `run`. */
  constructor(private readonly options: RefereeOptions) {
    const { game, seats, clock, pace, roundWaitMs } = options;
    this.game = game;
    this.pace = pace;
    this.chairs = seats.map((occupant, seat) => {
      const onDeadline = (request: OpenRequest): void => this.playDefault(chair, request);
      const chair: Chair = new Chair(seat, occupant, { clock, roundWaitMs, onDeadline });
      return chair;
    });
    for (const chair of this.chairs) this.link(chair);
  }

  /** Starts the game, or takes it up after `pause`. */
  run(): void {
    if (this.state !== "paused") return;
    this.state = "running";
    for (const { request } of this.chairs) request?.stopwatch.run();
    this.advance();
  }

  /** Stops the clocks and the events. A request that is open can still be answered. */
  pause(): void {
    if (this.state !== "running") return;
    this.state = "paused";
    for (const { request } of this.chairs) request?.stopwatch.stop();
  }

  /** Lets go of the seats and timers for good, wherever the game stands. */
  stop(): void {
    if (this.state === "over") return;
    this.pause();
    this.state = "over";
    this.cancelHold?.();
    for (const chair of this.chairs) {
      chair.link = null;
      chair.occupant.leave();
    }
  }

  /** An open request passes to the new occupant under the same id, on that occupant's clock. */
  replace(seat: number, occupant: Seat): void {
    if (this.state === "over") return;
    const chair = this.chairs[seat];
    chair.occupant.leave();
    chair.occupant = occupant;
    this.link(chair);
    if (!chair.request) return;
    chair.open(chair.request, chair.request.id);
    this.deliver(chair, []);
  }

  /** The published events from an index on, as a seat may see them, or a spectator when `seat` is null. */
  eventsFor(seat: number | null, from = 0): GameEvent[] {
    return this.game.events.slice(from, this.published).map((event) => mask(event, seat));
  }

  private link(chair: Chair): void {
    const link: SeatLink = {
      seat: chair.seat,
      rules: this.game.rules,
      history: () => this.eventsFor(chair.seat),
      submit: (requestId, reply) => {
        if (chair.link === link) this.bind(chair, requestId, reply);
      },
      giveUp: (requestId) => {
        if (chair.link === link && chair.request?.id === requestId) this.playDefault(chair, chair.request);
      },
    };
    chair.link = link;
    chair.occupant.sit(link);
  }

  private advance(): void {
    while (this.state === "running" && this.unanswered === 0 && !this.cancelHold) this.publishBatch();
  }

  private publishBatch(): void {
    const { game, chairs, published: from } = this;
    if (from === game.events.length && game.status === "between_rounds") {
      game.deal();
      for (const chair of chairs) chair.refillBank();
    }
    const offerAt = game.events.slice(from).findIndex(isOffer);
    const offered = offerAt >= 0;
    this.published = offered ? from + offerAt + 1 : game.events.length;
    for (const chair of chairs) {
      const question = this.questionFor(chair, offered);
      if (!question) continue;
      chair.open(question);
      this.unanswered++;
    }
    this.hold(offered ? HOLDS[this.pace].offer : this.restAfterBatch());
    for (const chair of chairs) this.deliver(chair, this.eventsFor(chair.seat, from));
    if (this.published > from) this.options.onEvents?.();
    if (game.events[this.published - 1].type !== "end_game") return;
    this.stop();
    this.options.onEnd();
  }

  private questionFor({ seat, occupant }: Chair, offered: boolean): Question | undefined {
    const { game } = this;
    if (this.published < game.events.length) return undefined;
    if (game.status === "between_rounds") return occupant.isPerson ? NEXT_ROUND : undefined;
    // If anything but a claim came with an offer, it would show that nobody could claim.
    return game.asks.find((ask) => ask.seat === seat && (!offered || ask.kind === "claim"));
  }

  private restAfterBatch(): number {
    const holds = HOLDS[this.pace];
    if (this.game.status === "between_rounds") return this.unanswered === 0 ? holds.result : 0;
    const onTurn = this.chairs.find(({ request }) => request?.kind === "turn");
    return onTurn && !onTurn.occupant.isPerson ? holds.turn : 0;
  }

  private hold(ms: number): void {
    if (ms === 0) return;
    this.cancelHold = this.options.clock.after(ms, () => {
      this.cancelHold = null;
      this.advance();
    });
  }

  private deliver({ occupant, request }: Chair, events: readonly GameEvent[]): void {
    if (this.state === "running") request?.stopwatch.run();
    if (request || events.length > 0) occupant.receive(events, request);
  }

  private bind(chair: Chair, requestId: number, reply: Reply): void {
    const { request } = chair;
    if (request?.id === requestId) {
      const action = matchReply(reply, request.actions);
      if (!action) throw new Refusal(`illegal.${whyNot(this.game.table, this.game.rules, chair.seat, reply)}`);
      this.settle(chair, request, "accepted", action);
    } else if (requestId >= 1 && requestId <= chair.lastId) this.discardAsStale(chair, requestId);
    else if (request) throw new Refusal("host.unknownRequest", { id: requestId, open: request.id });
    else throw new Refusal("illegal.notYourTurn");
  }

  private playDefault(chair: Chair, request: OpenRequest): void {
    this.settle(chair, request, "defaulted", defaultAction(request.actions));
  }

  private settle(chair: Chair, request: OpenRequest, status: "accepted" | "defaulted", action: Action): void {
    const { seat, occupant } = chair;
    const { id, kind } = request;
    const timing = chair.close(request);
    const entry = { seat, position: this.published, request_id: id, status, ...timing, settled: { kind, action } };
    this.ledger.push(entry);
    this.options.journal.record(entry);
    this.options.journal.whenSafe(() => {
      occupant.acknowledge(ackOf(entry));
      if (kind !== "next_round") this.game.act(seat, action);
      this.unanswered--;
      this.advance();
    });
  }

  private discardAsStale(chair: Chair, id: number): void {
    const { seat, occupant, bank } = chair;
    const timing = { elapsed_ms: 0, bank_consumed_ms: 0, bank_ms: bank };
    const entry: LedgerEntry = {
      seat,
      position: this.published,
      request_id: id,
      status: "stale",
      ...timing,
      settled: null,
    };
    // At most one entry for each request, so that repeating a reply cannot fill the ledger.
    if (id > chair.lastStaleId) this.ledger.push(entry);
    chair.lastStaleId = Math.max(id, chair.lastStaleId);
    // It must not overtake the acknowledgement of the reply that did count.
    this.options.journal.whenSafe(() => occupant.acknowledge(ackOf(entry)));
  }
}
