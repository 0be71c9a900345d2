/** Feeds a logged round to the engine, and infers the passes that no log records. */
import { Refusal } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import { matchReply } from "../../src-shared/protocol/mjai-action";
import type { Rules } from "../../src-shared/rules/schema";
import { type Action, HORA, NINE_TERMINALS, PASS, TENPAI } from "../../src-shared/table/actions";
import { fold } from "../../src-shared/table/apply";
import { type GameEvent, isOffer } from "../../src-shared/table/events";
import { whyNot } from "../../src-shared/table/why-not";
import { formatTiles } from "../../src-shared/tiles/notation";
import { sortTiles } from "../../src-shared/tiles/tile";
import { type Answer, type Ask, CHOMBO } from "./claims";
import { Game } from "./game";
import { type GameLog, type LoggedResult, type LoggedRound, type Move, isMove } from "./game-log";
import { completedWall, knownTiles } from "./logged-wall";
import type { TileSource } from "./tile-source";

/** A moment at which a seat was asked. `game` stands just before the answer, and moves on with the iteration. */
export interface Decision {
  game: Game;
  ask: Ask;
  answer: Answer;
  /** Another seat's claim came first, so the log cannot tell whether this one really passed. */
  outranked: boolean;
}

type Deed = Move | { type: Action["type"]; actor: number };

export function describe(deed: Deed): string {
  const tiles =
    "consumed" in deed && deed.type !== "kakan" ? sortTiles(deed.consumed) : "pai" in deed ? [deed.pai] : [];
  const parts = { seat: deed.actor, move: `${deed.type} ${formatTiles(tiles)}`.trim() };
  if (!("target" in deed && "consumed" in deed)) return translate("log.move", parts);
  return translate("log.call", { ...parts, target: deed.target, tile: formatTiles([deed.pai]) });
}

/** `events` lead up to the moment at which the deed was done. */
function illegal(events: readonly GameEvent[], rules: Rules, deed: Exclude<Deed, { type: "tsumo" }>): Refusal {
  const reason = translate(`illegal.${whyNot(fold(events), rules, deed.actor, deed)}`);
  return new Refusal("log.illegal", { move: describe(deed), reason });
}

const isCall = (move: Move): boolean => "target" in move;

function isSameMove(a: Move, b: Move): boolean {
  if (a.type !== b.type || a.actor !== b.actor) return false;
  if ("target" in a && "target" in b && a.target !== b.target) return false;
  return a.type === "ankan" || !("pai" in a && "pai" in b) || a.pai === b.pai;
}

/** What the seat did to end the round, if anything. */
function closingAnswer({ seat, kind, actions }: Ask, asks: readonly Ask[], results: readonly LoggedResult[]): Answer {
  const [result] = results;
  if (result.type === "hora") return results.some(({ actor }) => actor === seat) ? HORA : PASS;
  if (result.reason === "chombo") return result.actor === seat ? CHOMBO : PASS;
  if (kind === "turn") return NINE_TERMINALS;
  if (kind === "tenpai") return result.tenpai?.[seat] ?? (result.deltas?.[seat] ?? 0) >= 0 ? TENPAI : PASS;
  // Where a log gives no reason, three seats that could all win are taken to have tried, unless somebody paid.
  const tripleRon = result.reason
    ? result.reason === "sanchaho"
    : asks.filter((ask) => ask.actions.includes(HORA)).length === 3 && !result.deltas?.some(Boolean);
  return tripleRon && actions.includes(HORA) ? HORA : PASS;
}

class RoundDriver {
  private readonly moves: Move[];
  private movesMatched = 0;
  private eventsMatched: number;

  constructor(
    private readonly game: Game,
    private readonly round: LoggedRound,
  ) {
    this.moves = round.moves.filter(isMove);
    this.eventsMatched = game.events.length;
  }

  *decisions(): Generator<Decision> {
    const { game } = this;
    game.deal();
    while (this.matchEvents() && game.status === "playing") {
      const next = this.moves.at(this.movesMatched);
      if (!next && this.round.results.length === 0) return;
      const answers = game.asks.map((ask) => ({ ask, answer: this.answer(ask, next) }));
      for (const { ask, answer } of answers) {
        const outranked = answer === PASS && answers.some((other) => outranks(other.answer, ask, game.rules));
        yield { game, ask, answer, outranked };
      }
      for (const { ask, answer } of answers) game.act(ask.seat, answer);
    }
    const extra = this.moves.at(this.movesMatched);
    if (extra)
      throw isCall(extra) ? this.unoffered(extra) : new Refusal("log.afterTheEnd", { logged: describe(extra) });
    this.checkWinners();
  }

  /** Holds the engine's new moves against the log's. False once the engine has gone past a log that stops early. */
  private matchEvents(): boolean {
    const { events } = this.game;
    for (; this.eventsMatched < events.length; this.eventsMatched++) {
      const event = events[this.eventsMatched];
      if (!isMove(event)) continue;
      const logged = this.moves.at(this.movesMatched++);
      if (!logged && this.round.results.length === 0) return false;
      if (!logged) {
        this.checkWinners();
        throw new Refusal("log.notOver", { seat: event.actor });
      }
      if (isSameMove(event, logged)) continue;
      if (isCall(logged) && event.type === "tsumo") throw this.unoffered(logged);
      throw new Refusal("log.outOfOrder", { logged: describe(logged), engine: describe(event) });
    }
    return true;
  }

  private answer(ask: Ask, next: Move | undefined): Answer {
    const { seat, kind, actions } = ask;
    if (kind !== "turn" && next && (next.actor !== seat || !isCall(next))) return PASS;
    if (next?.type === "tsumo")
      throw new Refusal("log.outOfOrder", { logged: describe(next), engine: describe({ type: "dahai", actor: seat }) });
    if (next && next.actor !== seat) throw illegal(this.game.events, this.game.rules, next);
    const wanted = next ?? closingAnswer(ask, this.game.asks, this.round.results);
    if (wanted.type === "chombo") return wanted;
    const action = matchReply(
      "consumed" in wanted ? { ...wanted, consumed: sortTiles(wanted.consumed) } : wanted,
      actions,
    );
    if (action) return action;
    if (wanted === PASS) throw new Refusal("log.notOver", { seat });
    throw illegal(this.game.events, this.game.rules, { ...wanted, actor: seat });
  }

  /** A claim that the engine never asked about, and so has already let go by. */
  private unoffered(deed: Deed): Refusal {
    const { events, rules } = this.game;
    if (deed.type === "tsumo") return new Refusal("log.afterTheEnd", { logged: describe(deed) });
    return illegal(events.slice(0, events.slice(0, this.eventsMatched).findLastIndex(isOffer) + 1), rules, deed);
  }

  private checkWinners(): void {
    const [logged] = this.round.results;
    if (logged?.type !== "hora" || this.game.table.results[0]?.type === "hora") return;
    throw this.unoffered({ type: "hora", actor: logged.actor });
  }
}

/** Whether another seat's answer goes before all that this one was offered. */
export function outranks({ type }: Pick<Answer, "type">, { actions }: Pick<Ask, "actions">, rules: Rules): boolean {
  if (actions.includes(HORA)) return type === "hora" && rules.head_bump;
  return type === "hora" || type === "pon" || type === "daiminkan";
}

/** The turns as dealer up to the round at this index. The winds come round again in a long game for two. */
export function dealsUpTo({ rules: { players }, rounds }: GameLog, index: number): number {
  const laps = rounds.filter(({ start }, nth) => nth > 0 && nth <= index && start.wind < rounds[nth - 1].start.wind);
  const { wind, dealer } = rounds[index].start;
  return (laps.length * players + wind) * players + dealer + 1;
}

/** A game that will deal the log's rounds, from the one at this index on. */
export function gameFrom(log: GameLog, first: number): Game {
  const { rules, rounds } = log;
  const source: TileSource = (nth) => completedWall(knownTiles(rounds[first + nth]), rules);
  return new Game(rules, source, rounds[first].start, dealsUpTo(log, first));
}

/** Deals the round and plays it as far as the log goes. Throws a `Refusal` at the first move that the rules forbid. */
export function playRound(game: Game, round: LoggedRound): Generator<Decision> {
  return new RoundDriver(game, round).decisions();
}

/** Every decision of a log, with each round starting from the scores that the log gives it. */
export function* decisionsOf(log: GameLog): Generator<Decision> {
  for (const [index, round] of log.rounds.entries()) yield* playRound(gameFrom(log, index), round);
}
