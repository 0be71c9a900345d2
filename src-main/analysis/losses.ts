import { DECISION_KINDS, type Losses } from "../../src-shared/protocol/review";

export const noLosses = (): Losses =>
  Object.fromEntries(DECISION_KINDS.map((kind) => [kind, { decisions: 0, loss: 0 }])) as Losses;

export function totalLosses(games: readonly Losses[]): Losses {
  const total = noLosses();
  for (const losses of games) {
    for (const kind of DECISION_KINDS) {
      total[kind].decisions += losses[kind].decisions;
      total[kind].loss += losses[kind].loss;
    }
  }
  return total;
}
