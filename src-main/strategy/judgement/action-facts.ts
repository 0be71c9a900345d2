/** Facts that scale the gain of a riichi, a call, a kan or a kita. */
import { isClosed } from "../../../src-shared/hand/meld";
import { shanten as shantenOf } from "../../../src-shared/hand/shanten";
import type { Action } from "../../../src-shared/table/actions";
import { inRiver } from "../../../src-shared/table/furiten";
import { kindOf } from "../../../src-shared/tiles/tile";
import { isCall, isKanAction, releasedKind } from "../candidates";
import { type Facts, clamp, logRatio } from "../model";
import type { Outlook } from "../outlook";
import { type Prospect, atStart } from "../prospects";
import { depthOf, yakuhaiHan } from "../situation";

export function riichiFacts(outlook: Outlook, prospect: Prospect): Facts {
  const { situation, pressure } = outlook;
  const { table, player, me, lateness, opponents } = situation;
  const { ukeire, searched } = prospect;
  const lead = table.scores[player] - Math.max(...opponents.map((seat) => table.scores[seat]));
  return {
    riichi: true,
    riichiWithoutYaku: !searched?.quietCanRon,

    riichiOnManyTiles: ukeire.tiles >= 7,
    riichiEdge: searched?.riichi
      ? logRatio(
          Math.max(0, atStart(outlook, prospect, searched.riichi.gain)),
          atStart(outlook, prospect, searched.quiet.gain),
          0.7,
        )
      : 0,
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

export function meldFacts(outlook: Outlook, { holding, shanten, plan, sketch }: Prospect, action: Action): Facts {
  const { situation, pressure } = outlook;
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
