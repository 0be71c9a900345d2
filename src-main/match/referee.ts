/**
 * Runs one game among seats: it alone issues requests, times them, binds replies, plays defaults and acknowledges.
 *
 * What a seat is sent must not depend on tiles hidden from it. The engine runs straight past a discard that nobody can
 * claim, so the referee publishes its events in batches that always end at an offer, and rests there for the same time
 * whether or not anyone was asked.
 */
import type { Pace } from "../../src-shared/protocol/client";
import type { LedgerEntry, RequestKind } from "../../src-shared/protocol/ledger";
import { PASS } from "../../src-shared/table/actions";
import { type GameEvent, isOffer } from "../../src-shared/table/events";
import { mask } from "../../src-shared/table/mask";
import type { Answer } from "../engine/claims";
import type { Game } from "../engine/game";
import { Arrears } from "./binding";
import { Chair, type OpenRequest, type Question } from "./chair";
import { Clerk } from "./clerk";
import type { Cancel, Clock } from "./clock";
import type { Journal } from "./journal";
import { HOLDS } from "./pace";
import { replayJournal, seatsGoneOn } from "./resume";
import type { Seat, SeatLink } from "./seat";

export interface RefereeOptions {
  game: Game;
  seats: readonly Seat[];
  clock: Clock;
  journal: Journal;
  pace: Pace;
  /** How long a timed person may look at a round's result. */
  roundWaitMs: number;
  /** Drawn for each offer while two people are playing: how much longer the table rests on it. */
  hesitation?(): number;
  /** The seats have been sent more events, which spectators may now see too. */
  onEvents?(): void;
  onEnd(): void;
  /** The engine or a seat threw. The game ends where it stood, and `onEnd` follows. Without this the error is thrown. */
  onFailure?(error: unknown): void;
}

const NEXT_ROUND: Question = { kind: "next_round", actions: [PASS] };

export class Referee {
  readonly ledger: LedgerEntry[];
  pace: Pace;
  private readonly game: Game;
  private readonly clerk: Clerk;
  private readonly chairs: Chair[];
  /** How many of the game's events the seats have been sent. */
  private published: number;
  /** Requests whose answers have not reached the engine yet. */
  private unanswered = 0;
  private cancelHold: Cancel | null = null;
  private state: "paused" | "running" | "over" = "paused";

  /** Seats everyone. Nothing is dealt until `run`. */
  constructor(private readonly options: RefereeOptions) {
    const { game, seats, clock, journal, pace, roundWaitMs } = options;
    this.game = game;
    // A game that is under way is taken up at its latest event, and the rest is history.
    this.published = Math.max(0, game.events.length - 1);
    this.pace = pace;
    this.clerk = new Clerk({
      game,
      clock,
      journal: {
        record: (entry) => journal.record(entry),
        whenSafe: (step) => journal.whenSafe(() => this.guard(step)),
      },
      position: () => this.published,
      play: (seat, kind, answer) => this.play(seat, kind, answer),
    });
    this.ledger = this.clerk.ledger;
    this.chairs = seats.map((occupant, seat) => {
      const onDeadline = (request: OpenRequest): void => this.clerk.missDeadline(chair, request);
      const chair: Chair = new Chair(seat, occupant, { clock, roundWaitMs, onDeadline });
      return chair;
    });
    for (const chair of this.chairs) this.link(chair);
  }

  /** Before `run`: takes the game up from its journal. Only the requests that it leaves unanswered are issued again. */
  resume(entries: readonly LedgerEntry[]): void {
    const last = entries.findLast(({ settled }) => settled);
    if (!last) return;
    this.ledger.push(...entries);
    this.published = last.position;
    this.guard(() => {
      replayJournal(this.game, this.chairs, entries);
      const goneOn = seatsGoneOn(entries);
      for (const chair of this.chairs) {
        if (goneOn.length > 0 && chair.occupant.isPerson && !goneOn.includes(chair.seat)) {
          chair.open(NEXT_ROUND);
          this.unanswered++;
        }
        this.deliver(chair, this.eventsFor(chair.seat));
      }
    });
  }

  /** Starts the game, or takes it up after `pause`. */
  run(): void {
    if (this.state !== "paused") return;
    this.state = "running";
    for (const chair of this.chairs) chair.runClock();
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
        if (chair.link === link) this.clerk.bind(chair, requestId, reply);
      },
      giveUp: (requestId) => {
        if (chair.link === link && chair.request?.id === requestId) this.clerk.playDefault(chair, chair.request);
      },
      answer: (message) => {
        if (chair.link === link) this.clerk.bindMessage(chair, message);
      },
      holdClock: (held) => {
        if (chair.link !== link) return;
        chair.clockHeld = held;
        if (held) chair.request?.stopwatch.stop();
        else if (this.state === "running") chair.runClock();
      },
      comingIndicator: () => {
        const next = this.game.events.at(this.published);
        if (!next) return this.game.owedIndicator;
        return next.type === "dora" ? next.indicator : null;
      },
    };
    chair.link = link;
    chair.arrears = new Arrears();
    chair.clockHeld = false;
    chair.occupant.sit(link);
  }

  private advance(): void {
    this.guard(() => {
      while (this.state === "running" && this.unanswered === 0 && !this.cancelHold) this.publishBatch();
    });
  }

  /** An exception ends this game and no other. */
  private guard(step: () => void): void {
    try {
      step();
    } catch (error) {
      if (!this.options.onFailure) throw error;
      this.options.onFailure(error);
      if (this.state === "over") return;
      this.stop();
      this.game.abandon(this.published);
      this.published = this.game.events.length;
      this.options.onEnd();
    }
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
    this.hold(offered ? this.restOnOffer() : this.restAfterBatch());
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

  private restOnOffer(): number {
    // Computer players answer within the usual rest, so a lone person has no delay to read anything into.
    const bluffs = this.pace !== "instant" && this.chairs.filter(({ occupant }) => occupant.isPerson).length > 1;
    return HOLDS[this.pace].offer + ((bluffs && this.options.hesitation?.()) || 0);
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

  private deliver(chair: Chair, events: readonly GameEvent[]): void {
    const { occupant, request } = chair;
    if (this.state === "running") chair.runClock();
    if (request || events.length > 0) occupant.receive(events, request);
  }

  private play(seat: number, kind: RequestKind, answer: Answer): void {
    if (this.state === "over") return;
    if (kind !== "next_round") this.game.act(seat, answer);
    this.unanswered--;
    this.advance();
  }
}
