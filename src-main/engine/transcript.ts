/**
 * The events of a round that the engine cannot play, because tiles are hidden or the rules are not ours. They follow
 * the log and judge nothing, except that each tile must be where a move takes it from.
 */
import { copiesOf } from "../../src-shared/hand/hand";
import { makesMeld } from "../../src-shared/hand/meld";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { Rules } from "../../src-shared/rules/schema";
import { tileSet } from "../../src-shared/rules/wall";
import { apply } from "../../src-shared/table/apply";
import type { GameEvent } from "../../src-shared/table/events";
import { type PlayerState, type TableState, emptyTable } from "../../src-shared/table/state";
import { NORTH, type Tile, kindOf, sortTiles } from "../../src-shared/tiles/tile";
import { type LoggedRound, type Move, isMove } from "./game-log";
import { describe } from "./log-driver";
import { checkCopies, knownTiles } from "./logged-wall";
import { transcribeDraw, transcribeWin } from "./transcript-results";

function holds({ hand }: PlayerState, tiles: readonly Tile[]): boolean {
  const unseen = tiles.filter((tile, nth) => nth - tiles.indexOf(tile) >= copiesOf(hand, tile));
  return unseen.length <= hand.hidden;
}

const mustDiscard = ({ hand }: PlayerState): boolean => hand.size % 3 === 2;

function isPossible({ players, offer, live }: TableState, move: Move, rules: Rules): boolean {
  const player = players[move.actor];
  if (move.type === "tsumo") return live + rules.dead_wall > 0 && !players.some(mustDiscard);
  if ("target" in move) {
    const offered = offer?.type === "dahai" && offer.actor === move.target && offer.pai === move.pai;
    const fits = makesMeld(move.type, [move.pai, ...move.consumed]) && holds(player, move.consumed);
    return offered && fits && move.actor !== move.target;
  }
  if (!mustDiscard(player)) return false;
  if (move.type === "reach") return player.riichi === "none";
  if (move.type === "ankan") return makesMeld("ankan", move.consumed) && holds(player, move.consumed);
  if (!holds(player, [move.pai])) return false;
  if (move.type === "kakan") return player.melds.some(({ type, kind }) => type === "pon" && kind === kindOf(move.pai));
  return move.type === "dahai" || kindOf(move.pai) === NORTH;
}

class Transcript {
  readonly events: GameEvent[] = [];
  readonly table = emptyTable([]);
  /** The kan indicators of a log that does not say when they were turned. */
  private readonly untimed: Tile[];
  private doraOwed = false;

  constructor(
    private readonly round: LoggedRound,
    private readonly rules: Rules,
  ) {
    const { start, hands, indicators, moves, results } = round;
    this.untimed = moves.every(isMove) ? indicators.slice(1) : [];
    const [indicator = null] = indicators;
    this.emit({ type: "start_kyoku", ...start, hands: hands.map(sortTiles), indicator, live: tileSet(rules).live });
    for (const move of moves) {
      if (move.type === "dora") this.emit(move);
      else this.move(move);
    }
    if (results.length > 0) this.settle();
  }

  private emit(event: GameEvent): void {
    this.events.push(event);
    apply(this.table, event);
  }

  private move(move: Move): void {
    if (!isPossible(this.table, move, this.rules)) throw new Refusal("log.impossible", { move: describe(move) });
    this.acceptRiichi();
    if (move.type === "dahai") this.turnOwedDora();
    const before = this.events.findLast(isMove)?.type;
    if (move.type === "tsumo" && (before === "ankan" || before === "kakan" || before === "daiminkan")) {
      this.turnOwedDora();
      this.doraOwed = true;
      if (this.rules[`instant_dora_${before}`]) this.turnOwedDora();
    }
    this.emit(move);
  }

  private turnOwedDora(): void {
    const indicator = this.doraOwed ? this.untimed.shift() : undefined;
    this.doraOwed = false;
    if (indicator !== undefined) this.emit({ type: "dora", indicator });
  }

  private acceptRiichi(): void {
    const { offer, players } = this.table;
    if (offer?.type !== "dahai" || players[offer.actor].riichi !== "declared") return;
    this.emit({ type: "reach_accepted", actor: offer.actor, cost: this.rules.riichi_stick });
  }

  private settle(): void {
    const { round, table, rules } = this;
    for (const indicator of this.untimed) this.emit({ type: "dora", indicator });
    for (const [nth, result] of round.results.entries()) {
      if (nth > 0 && (result.type !== "hora" || table.results.some((earlier) => earlier.actor === result.actor)))
        throw new Refusal("log.afterTheEnd", { logged: result.type });
      if (result.type === "ryukyoku" && result.reason !== "sanchaho") this.acceptRiichi();
      this.emit(
        result.type === "hora" ? transcribeWin(table, rules, result, round.ura) : transcribeDraw(table, rules, result),
      );
    }
    this.emit({ type: "end_kyoku" });
  }
}

export function transcribe(round: LoggedRound, rules: Rules): { events: GameEvent[]; table: TableState } {
  const { hands, draws, replacements, indicators } = knownTiles(round);
  checkCopies([...hands, draws, replacements, indicators].flat());
  return new Transcript(round, rules);
}
