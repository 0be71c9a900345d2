import type { ClockSettings } from "../../src-shared/protocol/client";
import type { LedgerEntry, Words } from "../../src-shared/protocol/ledger";
import type { ActionAck } from "../../src-shared/protocol/server";
import { TENPAI } from "../../src-shared/table/actions";
import type { GameEvent } from "../../src-shared/table/events";
import type { Cancel, Clock } from "../match/clock";
import type { BotMessage, Seat, SeatLink, SeatRequest } from "../match/seat";
import type { BotRequest, Dialect } from "./dialects/dialect";
import { DIALECTS, isProgram, requireExpressible } from "./dialects/dialects";
import { EarlyDora } from "./dialects/early-dora";
import type { Summon, Visit } from "./visit";

/** A local program that lets this much time run out without a word has hung. */
const HUNG_SECONDS = 20;

/** Follows one seat's game as its bot is told it. */
export interface Watcher {
  arrived?(visit: Visit, link: SeatLink): void;
  told?(events: readonly GameEvent[], request: BotRequest | null): void;
  heard?(message: BotMessage): void;
  acknowledged?(ack: ActionAck, entry: LedgerEntry): void;
  /** The bot went before its game ended. */
  lost?(cause: Words): void;
  left?(): void;
}

export interface BotSeatOptions {
  summon: Summon;
  /** By seat. */
  names: readonly string[];
  clock: ClockSettings;
  watcher: Watcher;
  /** The bot could not be had. Defaults are played. */
  onError(error: unknown): void;
  /** Without it, the table waits for the bot however long it takes. Past it, defaults are played until the bot comes. */
  patience?: { clock: Clock; ms: number };
}

/** A bot on any transport, in any dialect. It may arrive late, and is then told the game so far. It cannot come back. */
export class BotSeat implements Seat {
  readonly isPerson = false;
  clock: ClockSettings;
  private link: SeatLink | null = null;
  private present: { visit: Visit; dialect: Dialect } | null = null;
  private request: SeatRequest | null = null;
  /** Nobody is there to ask, and the table does not wait. */
  private isVacant = false;
  private clockStopped = false;
  private silentMs = 0;
  private tenpaiRequest = 0;
  private cancelPatience: Cancel | undefined;
  private readonly earlyDora = new EarlyDora();
  private readonly leaving = new AbortController();

  constructor(private readonly options: BotSeatOptions) {
    this.clock = options.clock;
  }

  sit(link: SeatLink): void {
    const { summon, patience, onError } = this.options;
    this.link = link;
    link.holdClock(true);
    this.cancelPatience = patience?.clock.after(patience.ms, () => this.vacate());
    summon(link.seat, this.leaving.signal)
      .then((visit) => this.welcome(visit, link))
      .catch((error: unknown) => {
        if (this.leaving.signal.aborted) return;
        onError(error);
        this.vacate();
      });
  }

  /** For an author who is sitting on a breakpoint. */
  stopClock(stopped: boolean): void {
    this.clockStopped = stopped;
    if (this.present) this.link?.holdClock(stopped);
  }

  receive(events: readonly GameEvent[], request: SeatRequest | null): void {
    // No dialect has a word for hiding a tenpai hand, so it is shown.
    const declares = request?.kind === "tenpai";
    this.request = declares ? null : request;
    this.tell(events);
    if (declares) {
      this.tenpaiRequest = request.id;
      this.link?.submit(request.id, TENPAI);
    } else if (request && this.isVacant) this.vacate();
  }

  acknowledge(ack: ActionAck, entry: LedgerEntry): void {
    if (ack.request_id === this.request?.id) this.request = null;
    const wasAsked = ack.request_id !== this.tenpaiRequest && !(this.isVacant && ack.status === "defaulted");
    if (!this.present || !wasAsked) return;
    const { visit, dialect } = this.present;
    dialect.acknowledge(ack);
    this.options.watcher.acknowledged?.(ack, entry);
    if (ack.status === "defaulted") this.silentMs += ack.elapsed_ms;
    if (this.silentMs >= HUNG_SECONDS * 1000 && isProgram(visit.bot))
      visit.line.cut({ key: "bots.ended.hung", params: { seconds: HUNG_SECONDS } });
  }

  leave(): void {
    this.leaving.abort();
    this.cancelPatience?.();
    this.present?.dialect.flush();
    this.present?.visit.release();
    this.options.watcher.left?.();
  }

  private welcome(visit: Visit, link: SeatLink): void {
    const { names, watcher } = this.options;
    const { bot, line } = visit;
    this.cancelPatience?.();
    this.requireFit(visit, link);
    const dialect = new DIALECTS[bot.dialect](line, { seat: link.seat, names });
    this.present = { visit, dialect };
    this.isVacant = false;
    watcher.arrived?.(visit, link);
    line.onText = (text): void => {
      const message = dialect.read(text);
      this.silentMs = 0;
      if (!message) return;
      watcher.heard?.(message);
      link.answer(message);
    };
    void line.ended.then((cause) => {
      if (cause && !this.leaving.signal.aborted) watcher.lost?.(cause);
      this.vacate();
    });
    this.tell(link.history());
    link.holdClock(this.clockStopped);
  }

  private requireFit(visit: Visit, link: SeatLink): void {
    try {
      this.leaving.signal.throwIfAborted();
      requireExpressible(visit.bot, link.rules);
    } catch (error) {
      visit.release();
      throw error;
    }
  }

  private tell(events: readonly GameEvent[]): void {
    const { link, present, request } = this;
    if (!link || !present) return;
    const isRiichiLab = present.visit.bot.dialect === "riichilab";
    const ordered = isRiichiLab ? this.earlyDora.reorder(events, link.comingIndicator) : events;
    if (!this.isVacant) present.dialect.tell(ordered, request);
    this.options.watcher.told?.(ordered, request);
  }

  private vacate(): void {
    const { request } = this;
    this.isVacant = true;
    this.request = null;
    if (request) this.link?.giveUp(request.id);
  }
}
