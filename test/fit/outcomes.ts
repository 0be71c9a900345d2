/** How the hands that players kept went on to do. */
import type { GameLog } from "../../src-main/engine/game-log";
import { type Decision, gameFrom, playRound } from "../../src-main/engine/log-driver";
import { Outlook } from "../../src-main/strategy/outlook";
import { HandPlan } from "../../src-main/strategy/plan/hand-plan";
import { winFacts } from "../../src-main/strategy/prospects";
import { copyHand, removeTile } from "../../src-shared/hand/hand";
import type { DiscardAction } from "../../src-shared/table/actions";
import type { Hora } from "../../src-shared/table/events";
import { openView } from "./games";
import { Regression } from "./regression";

/** Notes something at one free discard in `stride`, and gives it back with the seat's win in that round, if any. */
export function* withOutcomes<Note>(
  games: Iterable<GameLog>,
  stride: number,
  note: (decision: Decision, discard: DiscardAction) => Note,
): Generator<[Note, Hora | undefined]> {
  let discards = 0;
  for (const log of games) {
    for (const [index, round] of log.rounds.entries()) {
      const game = gameFrom(log, index);
      const notes: [number, Note][] = [];
      for (const decision of playRound(game, round)) {
        const { ask, answer } = decision;
        const free = answer.type === "dahai" && game.table.players[ask.seat].riichi !== "accepted";
        if (free && discards++ % stride === 0) notes.push([ask.seat, note(decision, answer)]);
      }
      const wins = game.table.results.filter((result) => result.type === "hora");
      for (const [seat, noted] of notes) yield [noted, wins.find(({ actor }) => actor === seat)];
    }
  }
}

const STRIDE = 13;

/** For the curve from a hand's reach to its chance of winning. */
export function winEvidence(games: Iterable<GameLog>): Regression {
  const regression = new Regression("chance");
  const samples = withOutcomes(games, STRIDE, (decision, { pai }) => {
    const outlook = new Outlook(openView(decision), {});
    const { me } = outlook.situation;
    const hand = copyHand(me.hand);
    removeTile(hand, pai);
    return winFacts(outlook, me, new HandPlan(outlook.planner, me).sketch(hand).reach, 0);
  });
  for (const [facts, win] of samples) regression.add({ facts, outcome: Number(win !== undefined) });
  return regression;
}
