/**
 * What the search and the curve leave out, such as a tile kept for safety or the worth of a closed hand's options. The
 * weights are fitted to what strong players chose. `scale` multiplies a hand's gain, and `shift` adds hundreds of points.
 */
import { isClosed } from "../../src-shared/hand/meld";
import { shanten as shantenOf } from "../../src-shared/hand/shanten";
import type { Action } from "../../src-shared/table/actions";
import { inRiver } from "../../src-shared/table/furiten";
import { ALL_KINDS, type Kind, isRed, kindOf } from "../../src-shared/tiles/tile";
import { isCall, isKanAction, releasedKind } from "./candidates";
import { type Facts, type Weights, clamp, sumOf, weightedSum } from "./model";
import type { Outlook } from "./outlook";
import { type Prospect, atStart, searchedGain } from "./prospects";
import { around, depthOf, yakuhaiHan } from "./situation";

export interface Terms {
  /** What the hand stands to gain if its discard passes, and the expected loss on that discard. */
  gain: number;
  loss: number;
  scale: Facts;
  shift: Facts;
}

export const SHIFT_UNIT = 100;

export function priceOf({ gain, loss, scale, shift }: Terms, weights: Weights): number {
  const corrected = gain + Math.abs(gain) * Math.expm1(weightedSum(weights, scale));
  return corrected - loss + SHIFT_UNIT * weightedSum(weights, shift);
}

/** How much each further discard of a fold counts, since the round may end or a safe tile come first. */
const FOLD_DECAY = 0.6;

const logRatio = (a: number, b: number, limit: number): number => clamp(Math.log((a + 1) / (b + 1)), -limit, limit);

/** Puts each option's facts beside those of the best among them. */
export class Judge {
  private readonly best: Prospect;
  private readonly nearest: number;
  private readonly widest: number[] = [];
  private readonly safestFirst: { kind: Kind; loss: number }[];

  constructor(
    private readonly outlook: Outlook,
    prospects: readonly Prospect[],
  ) {
    this.best = prospects.reduce((best, next) => (next.sketchedGain > best.sketchedGain ? next : best));
    this.nearest = Math.min(...prospects.map(({ shanten }) => shanten));
    for (const { shanten, ukeire } of prospects)
      this.widest[shanten] = Math.max(this.widest[shanten] ?? 0, ukeire.tiles);
    this.safestFirst = ALL_KINDS.filter((kind) => outlook.situation.me.hand.counts[kind] > 0)
      .map((kind) => ({ kind, loss: outlook.lossOn(kind) }))
      .sort((a, b) => a.loss - b.loss);
  }

  terms(prospect: Prospect, action: Action): Terms {
    const { outlook } = this;
    const { searched, loss } = prospect;
    const kind = releasedKind(prospect);
    const riichi = action.type === "reach";
    let gain = prospect.sketchedGain;
    if (searched && prospect.headStart > 0) gain = searchedGain(outlook, prospect, searched);
    else if (searched) gain = atStart(outlook, prospect, ((riichi && searched.riichi) || searched.quiet).gain);
    const scale = this.handFacts(prospect);
    if (riichi) Object.assign(scale, this.riichiFacts(prospect));
    else if (action.type !== "dahai" && action.type !== "none") Object.assign(scale, this.meldFacts(prospect, action));
    const passes = kind === null || !outlook.play.defends ? 1 : 1 - outlook.defense.risk(kind);
    return { gain: gain * passes, loss, scale, shift: this.safetyFacts(prospect, action, gain) };
  }

  private handFacts(prospect: Prospect): Facts {
    const { situation, pressure } = this.outlook;
    const { table, player, dora, unseen, lateness, me } = situation;
    const { shanten, ukeire, searched, sketch, sketchedGain, plan, holding, released } = prospect;
    const { counts } = holding.hand;
    const behind = Math.min(2, shanten - this.nearest);
    const sketchGap = searched
      ? logRatio(sketchedGain, Math.max(0, searchedGain(this.outlook, prospect, searched)), 0.7)
      : 0;
    const width = logRatio(ukeire.tiles, this.widest[shanten], 1.5);
    const kind = released === null ? -1 : kindOf(released);
    const depth = kind < 0 ? -1 : depthOf(kind);
    const loneHonor = depth === 0 && counts[kind] === 0;
    const yakuhai = loneHonor ? yakuhaiHan(table, player, kind) : 0;
    const lone = depth > 0 && counts[kind] + around(counts, kind, 1) + around(counts, kind, 2) === 0;
    return {
      sketchAtTenpai: shanten === 0 && sketchGap,
      sketchAtOneShanten: shanten === 1 && sketchGap,
      sketchAtTwoShanten: shanten === 2 && sketchGap,
      unsearched: !searched,
      unsearchedGap: !searched && logRatio(sketchedGain, this.best.sketchedGain, 1),
      worth: logRatio(sketch.worth, this.best.sketch.worth, 1),
      behind,
      behindWhenLate: behind * lateness,
      behindWhenFar: this.nearest >= 3 && behind,
      behindTenpai: this.nearest === 0 && behind,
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
      throwsAgain: depth >= 0 && inRiver(me, kind),
      throwsDora: depth >= 0 && dora[kind] > 0,
      throwsRed: released !== null && isRed(released),
      throwsBesideDora: depth > 0 && around(dora, kind, 1) > 0,
    };
  }

  private riichiFacts(prospect: Prospect): Facts {
    const { situation, pressure } = this.outlook;
    const { table, player, me, lateness, opponents } = situation;
    const { ukeire, searched } = prospect;
    const lead = table.scores[player] - Math.max(...opponents.map((seat) => table.scores[seat]));
    return {
      riichi: true,
      riichiOnFewTiles: ukeire.tiles <= 4,
      riichiOnHonor: ukeire.kinds.some((wait) => depthOf(wait) === 0),
      riichiWhenLate: lateness,
      riichiUnderPressure: pressure,
      riichiAsDealer: player === table.dealer,
      riichiInTheLead: clamp(lead / 10_000, 0, 1.5),
      riichiInFuriten: ukeire.kinds.some((wait) => wait === releasedKind(prospect) || inRiver(me, wait)),
      riichiOnValuableHand: Math.min(1.5, (searched?.quiet.points ?? 0) / 8000),
    };
  }

  private meldFacts({ holding, shanten, plan, sketch }: Prospect, action: Action): Facts {
    const { situation, pressure } = this.outlook;
    const { table, player, me, lateness } = situation;
    if (!isCall(action) || !("consumed" in action)) {
      return {
        kita: action.type === "kita",
        kan: isKanAction(action),
        kanAtTenpai: isKanAction(action) && shanten === 0,
      };
    }
    const opens = isClosed(me.melds);
    const kind = kindOf(action.pai);
    const [low, high] = action.consumed.map(kindOf);
    return {
      chi: action.type === "chi",
      pon: action.type === "pon",
      chiOfTwoSided: high === low + 1 && depthOf(low) > 1 && depthOf(high) > 1,
      ponOfYakuhai: yakuhaiHan(table, player, kind) > 0,
      ponOfYakuhaiOpens: opens && yakuhaiHan(table, player, kind) > 0,
      callOpens: opens,
      callOpensFarOut: opens && Math.min(3, shanten),
      callOpensForSimples: opens && plan.shareWith(sketch, "tanyao"),
      callOpensForFlush: opens && plan.shareWith(sketch, "honitsu", "chinitsu"),
      callOpensForValue: opens && Math.log(Math.max(1000, sketch.points) / 2000),
      callToTenpai: shanten === 0,
      callGainsNoStep: shanten >= shantenOf(me.hand),
      callWhenLate: lateness,
      callUnderPressure: pressure,
      callAsDealer: player === table.dealer,
      callOfLastCopies: situation.unseen[kind] <= (action.type === "pon" ? 0 : 1),
      fourthCall: holding.melds.length === 4,
    };
  }

  private safetyFacts(prospect: Prospect, action: Action, gain: number): Facts {
    const { situation, defense, stakes, play } = this.outlook;
    if (!play.defends) return {};
    const kind = releasedKind(prospect);
    const { counts } = prospect.holding.hand;
    const free = action.type !== "reach" && situation.me.riichi === "none";
    const mayFold = free ? 1 / (1 + Math.max(0, gain) / 1000) : 0;
    const quietLoss =
      kind === null ? 0 : defense.loss(kind, ({ riichi }, index) => (riichi ? 0 : stakes.dealIn[index]));
    const ifTheyDeclare = (risk: (waits: number[]) => number): number =>
      sumOf(
        defense.threats,
        ({ tenpaiChance, waits }, index) => (1 - tenpaiChance) * risk(waits) * stakes.dealIn[index],
      ) / SHIFT_UNIT;
    const leastRisk = (waits: number[]): number =>
      this.safestFirst.reduce(
        (least, held) => (counts[held.kind] > 0 ? Math.min(least, waits[held.kind]) : least),
        0.1,
      );
    const noSafeTile = free ? ifTheyDeclare(leastRisk) : 0;
    const laterDanger = kind === null ? 0 : ifTheyDeclare((waits) => waits[kind]);
    const far = prospect.shanten > 0;
    return {
      lossToQuietHands: quietLoss / SHIFT_UNIT,
      lossOfFolding: (mayFold * this.foldingLoss(prospect)) / SHIFT_UNIT,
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
  private foldingLoss(prospect: Prospect): number {
    let [total, turn] = [0, 0];
    for (const { kind, loss } of this.safestFirst) {
      const copies = prospect.holding.hand.counts[kind];
      if (turn >= this.outlook.situation.turns) break;
      if (copies > 0 && kind !== releasedKind(prospect)) total += loss * FOLD_DECAY ** turn;
      turn += copies;
    }
    return total;
  }
}
