/** Facts that scale a hand's gain, whatever the action that leaves it. */
import { isClosed } from "../../../src-shared/hand/meld";
import { inRiver } from "../../../src-shared/table/furiten";
import { isRed, kindOf } from "../../../src-shared/tiles/tile";
import { releasedKind } from "../candidates";
import { type Facts, logRatio } from "../model";
import type { Outlook } from "../outlook";
import { type Prospect, highest, searchedGain } from "../prospects";
import { around, depthOf, yakuhaiHan } from "../situation";

/** The best that the options offer, which each is measured against. */
export interface Field {
  best: Prospect;
  /** The lowest shanten, and by shanten the most ukeire. */
  nearest: number;
  widest: number[];
}

export function fieldOf(prospects: readonly Prospect[]): Field {
  const widest: number[] = [];
  for (const { shanten, ukeire } of prospects) widest[shanten] = Math.max(widest[shanten] ?? 0, ukeire.tiles);
  const nearest = Math.min(...prospects.map(({ shanten }) => shanten));
  return { best: highest(prospects, ({ sketchedGain }) => sketchedGain), nearest, widest };
}

export function handFacts(outlook: Outlook, field: Field, prospect: Prospect): Facts {
  const { situation, pressure } = outlook;
  const { lateness, me } = situation;
  const { shanten, ukeire, searched, sketch, sketchedGain, plan, holding } = prospect;

  const behind = Math.min(2, shanten - field.nearest);
  const sketchGap = searched ? logRatio(sketchedGain, Math.max(0, searchedGain(outlook, prospect, searched)), 0.7) : 0;
  const width = logRatio(ukeire.tiles, field.widest[shanten], 1.5);
  const kind = releasedKind(prospect);
  return {
    sketchAtTenpai: shanten === 0 && sketchGap,
    sketchAtOneShanten: shanten === 1 && sketchGap,
    sketchAtTwoShanten: shanten === 2 && sketchGap,
    unsearched: !searched,
    unsearchedGap: !searched && logRatio(sketchedGain, field.best.sketchedGain, 1),
    worth: logRatio(sketch.worth, field.best.sketch.worth, 1),
    behind,
    behindWhenLate: behind * lateness,
    unsearchedWhenLate: !searched && lateness * shanten,
    tenpaiNearTheEnd: shanten === 0 && situation.turns <= 2,
    behindWhenFar: field.nearest >= 3 && behind,
    behindTenpai: field.nearest === 0 && behind,
    behindNarrowHand: behind > 0 && Math.log((field.widest[field.nearest] + 2) / (6 + 9 * field.nearest)),
    width: behind === 0 && shanten > 0 && width,
    widthWhenFar: behind === 0 && shanten >= 3 && width,
    widthAtTenpai: shanten === 0 && width,
    pressureAtTenpai: shanten === 0 && pressure,
    pressureAtOneShanten: shanten === 1 && pressure,
    pressureFurtherOut: shanten >= 2 && pressure,
    furitenUkeire:
      shanten <= 2 && ukeire.kinds.some((useful) => depthOf(useful) > 0 && (useful === kind || inRiver(me, useful))),
    twoPairs: shanten > 0 && holding.hand.pairs === 2,
    noPair: shanten > 0 && holding.hand.pairs === 0,
    flushRoute: plan.shareWith(sketch, "honitsu", "chinitsu"),
    sevenPairsRoute: plan.shareWith(sketch, "chiitoitsu"),
    tripletsRoute: plan.shareWith(sketch, "toitoi"),
    simplesRoute: plan.shareWith(sketch, "tanyao"),
    pinfuRoute: plan.shareWith(sketch, "pinfu"),
    outsideRoute: plan.shareWith(sketch, "chanta", "junchan"),
    runsRoute: plan.shareWith(sketch, "sanshoku", "ittsu"),
    callingRoute: isClosed(holding.melds) && plan.openShare(sketch),
  };
}

export function tileFacts({ situation }: Outlook, { released, holding, shanten }: Prospect): Facts {
  if (released === null) return {};
  const { table, player, dora, unseen, lateness, me } = situation;
  const { counts } = holding.hand;
  const kind = kindOf(released);
  const depth = depthOf(kind);
  const loneHonor = depth === 0 && counts[kind] === 0;
  const yakuhai = loneHonor ? yakuhaiHan(table, player, kind) : 0;
  const lone = depth > 0 && counts[kind] + around(counts, kind, 1) + around(counts, kind, 2) === 0;
  return {
    throwsLoneGuestWind: loneHonor && yakuhai === 0,
    throwsLoneYakuhai: yakuhai > 0,
    throwsLoneOwnWind: yakuhai > 0 && situation.opponents.every((seat) => yakuhaiHan(table, seat, kind) === 0),
    throwsOthersDoubleWind: loneHonor && situation.opponents.some((seat) => yakuhaiHan(table, seat, kind) === 2),
    throwsSeenHonor: loneHonor && 3 - unseen[kind],
    throwsHonorWhenLate: loneHonor && lateness,
    throwsFromHonorPair: depth === 0 && counts[kind] === 1,
    throwsLoneTerminal: lone && depth === 1,
    throwsLoneTwoOrEight: lone && depth === 2,
    throwsLoneMiddle: lone && depth >= 3,
    throwsLoneSujiOfHeld: lone && around(counts, kind, 3) > 0,
    throwsTerminal: depth === 1,
    throwsTwoOrEight: depth === 2,
    throwsFromPair: depth > 0 && counts[kind] === 1,
    throwsFromTriplet: counts[kind] === 2,
    throwsFromOuterShape: depth > 0 && !lone && depth <= 2 && around(counts, kind, 3) > 0,
    throwsLoneTileWhenFar: lone && shanten >= 3,
    throwsLoneHonorWhenFar: loneHonor && shanten >= 3,
    throwsDeadHonor: loneHonor && unseen[kind] <= 1,

    throwsAgain: inRiver(me, kind),
    throwsDora: dora[kind] > 0,
    throwsRed: isRed(released),
    throwsBesideDora: depth > 0 && around(dora, kind, 1) > 0,
  };
}
