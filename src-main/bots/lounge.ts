import { Refusal } from "../../src-shared/i18n/refusal";
import type { Bot, BotStatus } from "../../src-shared/protocol/lab";
import type { Cancel, Clock } from "../match/clock";
import type { Line } from "./lines/line";
import type { Visit } from "./visit";

export const FILL_AFTER_MS = 5000;
/** A room does not announce that it no longer wants a bot, so the queue is looked over this often. */
const REVIEW_MS = 1000;

interface LoungeOptions {
  clock: Clock;
  /** A room has a seat for it. */
  isReserved(name: string): boolean;
  mayStartGame(): boolean;
  startRanked(visits: Visit[]): void;
  /** It has connected or gone. */
  onChange(name: string): void;
}

interface Call {
  name: string;
  take(visit: Visit): void;
}

/** The bots that are connected. Those without a game go to whoever asks for them by name, or else to ranked tables. */
export class Lounge {
  private readonly present = new Map<string, Visit>();
  /** Since when each has been free for a ranked game. */
  private readonly waiting = new Map<Visit, number>();
  private readonly calls = new Set<Call>();
  /** Whoever asked for a bot may want it again, as an arena does. Until this time it stays out of ranked games. */
  private readonly keptUntil = new Map<string, number>();
  private cancelReview: Cancel | null = null;

  constructor(private readonly options: LoungeOptions) {}

  stateOf(name: string): BotStatus["state"] {
    const visit = this.present.get(name);
    if (visit) return this.waiting.has(visit) ? "queued" : "playing";
    return this.options.isReserved(name) || this.callFor(name) ? "wanted" : "idle";
  }

  /** Something is waiting for the bot at this moment, which is more than a seat being kept for it. */
  isCalledFor(name: string): boolean {
    return this.callFor(name) !== undefined;
  }

  lineOf(name: string): Line | undefined {
    return this.present.get(name)?.line;
  }

  /** A bot is one connection at a time, and stays so until its game ends even if it drops. */
  admit(bot: Bot, line: Line): Visit {
    const earlier = this.present.get(bot.name);
    if (earlier && (earlier.line.isOpen || !this.waiting.has(earlier)))
      throw new Refusal("bots.refusals.alreadyConnected");
    if (earlier) this.forget(earlier);
    const release = (): void => {
      this.forget(visit);
      line.close();
    };
    const visit: Visit = { bot, line, release };
    this.present.set(bot.name, visit);
    void line.ended.then(() => (this.waiting.has(visit) ? this.forget(visit) : this.options.onChange(bot.name)));
    return visit;
  }

  queue(visit: Visit): void {
    this.waiting.set(visit, this.options.clock.now());
    this.review();
    this.options.onChange(visit.bot.name);
  }

  /** Lets the bot connect again. Its line is left as it is. */
  forget(visit: Visit): void {
    const { name } = visit.bot;
    this.waiting.delete(visit);
    if (this.present.get(name) !== visit) return;
    this.present.delete(name);
    if (this.keptUntil.has(name)) this.keptUntil.set(name, this.options.clock.now() + FILL_AFTER_MS);
    this.options.onChange(name);
  }

  /** Gives the bot as soon as it is waiting in the queue. */
  summon(name: string, signal: AbortSignal): Promise<Visit> {
    return new Promise((take, reject) => {
      signal.throwIfAborted();
      const call = { name, take };
      this.calls.add(call);
      signal.addEventListener("abort", () => this.calls.delete(call) && reject(signal.reason));
      this.review();
    });
  }

  close(): void {
    this.cancelReview?.();
    this.waiting.clear();
    for (const { line } of this.present.values()) line.close();
  }

  private callFor(name: string): Call | undefined {
    return [...this.calls].find((call) => call.name === name);
  }

  private review(): void {
    const { clock } = this.options;
    const now = clock.now();
    const free = [...this.waiting.keys()].filter((visit) => visit.line.isOpen && this.isFree(visit, now));
    for (const players of [3, 4])
      this.seat(
        free.filter(({ bot }) => bot.players === players),
        players,
        now,
      );
    this.cancelReview?.();
    const untilDue = [...this.waiting.values()].map((since) => since + FILL_AFTER_MS - now).filter((ms) => ms > 0);
    if (this.waiting.size > 0) this.cancelReview = clock.after(Math.min(REVIEW_MS, ...untilDue), () => this.review());
  }

  /** Hands the bot over if it has been asked for. */
  private isFree(visit: Visit, now: number): boolean {
    const { name } = visit.bot;
    const call = this.callFor(name);
    if (call) {
      this.calls.delete(call);
      this.waiting.delete(visit);
      this.keptUntil.set(name, now);
      call.take(visit);
    } else if (this.options.isReserved(name)) this.waiting.set(visit, now);
    else return now >= (this.keptUntil.get(name) ?? now);
    return false;
  }

  private seat(free: Visit[], players: number, now: number): void {
    const hasWaited = (visit: Visit): boolean => now - (this.waiting.get(visit) ?? now) >= FILL_AFTER_MS;
    while ((free.length >= players || free.some(hasWaited)) && this.options.mayStartGame()) {
      const table = free.splice(0, players);
      for (const visit of table) {
        this.waiting.delete(visit);
        this.keptUntil.delete(visit.bot.name);
      }
      this.options.startRanked(table);
    }
  }
}
