/** Facts that shift a price, in hundreds of points: mostly what an option leaves to defend with. */
import { isClosed } from "../../../src-shared/hand/meld";
import type { Action } from "../../../src-shared/table/actions";
import { ALL_KINDS, type Kind } from "../../../src-shared/tiles/tile";
import { isCall, releasedKind } from "../candidates";
import type { Threat } from "../defense/defense-model";
import { type Facts, sumOf } from "../model";
import type { Outlook } from "../outlook";
import type { Prospect } from "../prospects";

export const SHIFT_UNIT = 100;

/** How much each further discard of a fold counts, since the round may end or a safe tile come first. */
const FOLD_DECAY = 0.6;
/** The gain of a hand that is as likely to end up folding as not. */
const FOLDS_HALF_THE_TIME = 1000;
const LIVE_TILE_RISK = 0.1;

interface Held {
  kind: Kind;
  loss: number;
}

/** The kinds in the seat's hand. */
export function safestFirst(outlook: Outlook): Held[] {
  return ALL_KINDS.filter((kind) => outlook.situation.me.hand.counts[kind] > 0)
    .map((kind) => ({ kind, loss: outlook.lossOn(kind) }))
    .sort((a, b) => a.loss - b.loss);
}

export function safetyFacts(
  outlook: Outlook,
  held: readonly Held[],
  prospect: Prospect,
  action: Action,
  gain: number,
): Facts {
  const { situation, defense, stakes, play } = outlook;
  if (!play.defends) return {};
  const kind = releasedKind(prospect);
  const { counts } = prospect.holding.hand;
  const free = action.type !== "reach" && situation.me.riichi === "none";
  const mayFold = free ? 1 / (1 + Math.max(0, gain) / FOLDS_HALF_THE_TIME) : 0;
  const doubtfulLoss = (open: boolean): number => {
    const cost = ({ seat, tenpaiChance }: Threat, index: number): number =>
      isClosed(situation.table.players[seat].melds) === open ? 0 : (1 - tenpaiChance) * stakes.dealIn[index];
    return kind === null ? 0 : defense.loss(kind, cost) / SHIFT_UNIT;
  };
  const ifTheyDeclare = (risk: (waits: number[]) => number): number =>
    sumOf(
      defense.threats,
      ({ tenpaiChance, waits }, index) => (1 - tenpaiChance) * risk(waits) * stakes.dealIn[index],
    ) / SHIFT_UNIT;
  const leastRisk = (waits: number[]): number =>
    held.reduce(
      (least, other) => (counts[other.kind] > 0 ? Math.min(least, waits[other.kind]) : least),
      LIVE_TILE_RISK,
    );
  const noSafeTile = free ? ifTheyDeclare(leastRisk) : 0;
  const laterDanger = kind === null ? 0 : ifTheyDeclare((waits) => waits[kind]);
  const far = prospect.shanten > 0;
  return {
    lossToDoubtfulClosedHands: doubtfulLoss(false),
    lossToDoubtfulOpenHands: doubtfulLoss(true),
    staysNearUnderPressure: outlook.pressure * Math.max(0, 3 - prospect.shanten),
    lossOfFolding: (mayFold * foldingLoss(outlook, held, prospect)) / SHIFT_UNIT,
    noSafeTileKept: far && noSafeTile,
    noSafeTileKeptWhenLate: far && noSafeTile * situation.lateness,
    shedsLaterDanger: laterDanger,
    shedsLaterDangerWhenLate: laterDanger * situation.lateness,
    declares: action.type === "reach",
    calls: isCall(action),
    callsToLateTenpai: isCall(action) && !far && situation.turns <= 4,
  };
}

/** The expected loss of throwing the safest tiles that are left, one after another. A second copy goes free. */
function foldingLoss(outlook: Outlook, held: readonly Held[], prospect: Prospect): number {
  let [total, turn] = [0, 0];
  for (const { kind, loss } of held) {
    const copies = prospect.holding.hand.counts[kind];
    if (turn >= outlook.situation.turns) break;
    if (copies > 0 && kind !== releasedKind(prospect)) total += loss * FOLD_DECAY ** turn;
    turn += copies;
  }
  return total;
}
