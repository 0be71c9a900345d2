/**
 * A game is kept as its seed and one letter for each decision: `A` is the first action offered, `B` the second, and so
 * on. That is under a kilobyte, and replays without the players who made it.
 */
import { Refusal } from "../../src-shared/i18n/refusal";
import type { ArenaPlan } from "../../src-shared/protocol/arena";
import { type Action, sameAction } from "../../src-shared/table/actions";
import type { GameEvent } from "../../src-shared/table/events";
import { type Answer, CHOMBO } from "../engine/claims";
import { Game } from "../engine/game";
import { seededSource } from "../engine/seeded-source";
import type { GameRecord } from "./record";
import { wallSeed } from "./schedule";

const FIRST_LETTER = "A".charCodeAt(0);
const CHOMBO_LETTER = "!";

function moveLetter(answer: Answer, offered: readonly Action[]): string {
  if (answer.type === "chombo") return CHOMBO_LETTER;
  return String.fromCharCode(FIRST_LETTER + offered.findIndex((action) => sameAction(action, answer)));
}

/** One of a plan's games, which writes down its moves. */
export class ArenaGame extends Game {
  /** By seat. */
  readonly moves: string[];

  constructor(plan: ArenaPlan, game: number) {
    super(plan.rules, seededSource(wallSeed(plan, game), plan.rules));
    this.moves = plan.seats.map(() => "");
  }

  override act(seat: number, answer: Answer): void {
    const offered = this.asks.find((ask) => ask.seat === seat)?.actions ?? [];
    super.act(seat, answer);
    this.moves[seat] += moveLetter(answer, offered);
  }
}

export function replayMoves(plan: ArenaPlan, { game: number, moves }: GameRecord): GameEvent[] {
  const game = new ArenaGame(plan, number);
  while (game.status !== "finished") {
    if (game.status === "between_rounds") game.deal();
    const { seat, actions } = game.asks[0];
    const letter = moves[seat].charAt(game.moves[seat].length);
    const answer: Answer | undefined = letter === CHOMBO_LETTER ? CHOMBO : actions[letter.charCodeAt(0) - FIRST_LETTER];
    if (!answer) throw new Refusal("arena.refusals.brokenGame", { game: number + 1 });
    game.act(seat, answer);
  }
  return game.events;
}
