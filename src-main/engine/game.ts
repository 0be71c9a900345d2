import type { Rules } from "../../src-shared/rules/schema";
import { sameAction } from "../../src-shared/table/actions";
import { apply, fold } from "../../src-shared/table/apply";
import type { GameEvent, RoundStart } from "../../src-shared/table/events";
import { type TableState, emptyTable } from "../../src-shared/table/state";
import type { Tile } from "../../src-shared/tiles/tile";
import type { Answer, Ask } from "./claims";
import { firstRound, nextRound } from "./progress";
import { Round } from "./round";
import { standings } from "./standings";
import type { TileSource } from "./tile-source";

export type { Ask };

const NO_ASKS: readonly Ask[] = [];

/** A whole game for two, three or four players. It is synchronous, with no clock and no I/O. */
export class Game {
  /** Unmasked. */
  readonly events: GameEvent[] = [];
  readonly table: TableState;
  /** Between rounds, the one that `deal` will start; null once the game is over. */
  next: RoundStart | null;
  private round: Round | null = null;
  private roundsDealt = 0;

  /** `start` takes up a game part of the way through. */
  constructor(
    readonly rules: Rules,
    private readonly source: TileSource,
    start: RoundStart = firstRound(rules),
    /** Turns as dealer so far, the current one included. */
    private deals = start.wind * rules.players + start.dealer + 1,
  ) {
    this.table = emptyTable(start.scores);
    this.next = start;
  }

  get status(): "between_rounds" | "playing" | "finished" {
    if (this.round) return "playing";
    return this.next ? "between_rounds" : "finished";
  }

  get asks(): readonly Ask[] {
    return this.round ? this.round.asks : NO_ASKS;
  }

  get owedIndicator(): Tile | null {
    return this.round?.owedIndicator ?? null;
  }

  deal(): void {
    if (this.round || !this.next) throw new Error(`Cannot deal while the game is ${this.status}`);
    const wall = this.source(this.roundsDealt++, this.next.dealer);
    this.round = new Round(this.rules, this.table, wall, (event) => this.emit(event));
    this.round.deal(this.next);
  }

  /** Answers the seat's open ask with one of its actions, or with `CHOMBO`. */
  act(seat: number, answer: Answer): void {
    const ask = this.asks.find((open) => open.seat === seat);
    if (!ask || !this.round) throw new Error(`Seat ${seat} has not been asked`);
    if (
      answer.type !== "chombo" &&
      !ask.actions.includes(answer) &&
      !ask.actions.some((legal) => sameAction(legal, answer))
    ) {
      throw new Error(`Seat ${seat} was not offered ${JSON.stringify(answer)}`);
    }
    this.round.answer(ask, answer);
    if (this.round.asks.length === 0) this.endRound();
  }

  /** Ends a game that cannot go on after its first `kept` events, with the scores as they stood there. */
  abandon(kept: number): void {
    this.events.splice(kept);
    this.round = null;
    this.next = null;
    this.events.push(standings(this.events.length > 0 ? fold(this.events) : this.table, this.rules));
  }

  private emit(event: GameEvent): void {
    this.events.push(event);
    apply(this.table, event);
  }

  private endRound(): void {
    this.round = null;
    this.next = nextRound(this.table, this.rules, this.deals);
    if (!this.next) this.emit(standings(this.table, this.rules));
    else if (this.next.dealer !== this.table.dealer) this.deals++;
  }
}
