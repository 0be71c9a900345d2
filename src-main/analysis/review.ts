import { Refusal } from "../../src-shared/i18n/refusal";
import type { GameRecord } from "../../src-shared/protocol/replays";
import { GRADES, type Review, type ReviewedDecision } from "../../src-shared/protocol/review";
import { HIDDEN } from "../../src-shared/tiles/tile";
import { advise, judge } from "./advise";
import { noLosses } from "./losses";
import { momentsOf } from "./moments";

export type Reviewable = Pick<GameRecord, "rules" | "events">;

export function checkSeat({ rules, events }: Reviewable, seat: number): void {
  if (seat >= rules.players) throw new Refusal("review.refusals.noSuchSeat", { seat, last: rules.players - 1 });
  if (!events.some((event) => event.type === "start_kyoku" && !event.hands[seat].includes(HIDDEN)))
    throw new Refusal("review.refusals.hiddenSeat", { seat });
}

/** Prices and judges every decision of a seat. `onPosition` hears how far through the events it is. */
export function review(game: Reviewable, seat: number, onPosition?: (position: number) => void): Review {
  checkSeat(game, seat);
  const decisions: ReviewedDecision[] = [];
  const grades = Object.fromEntries(GRADES.map((grade) => [grade, 0])) as Review["grades"];
  const losses = noLosses();
  for (const { position, view, play } of momentsOf(game, seat)) {
    onPosition?.(position);
    const judgement = judge(advise(view), play);
    if (!judgement || judgement.choices.length < 2) continue;
    const { wind, dealer, honba, players } = view.table;
    decisions.push({ position, round: { wind, dealer, honba }, turn: players[seat].river.length + 1, ...judgement });
    grades[judgement.grade]++;
    losses[judgement.kind].decisions++;
    losses[judgement.kind].loss += judgement.loss;
  }
  return { seat, decisions, grades, losses };
}
