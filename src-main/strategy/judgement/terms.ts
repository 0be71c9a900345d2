/**
 * The parts of a price. Beside the gain and the loss stand the things that the search and the curve leave out, such as
 * a tile kept for safety or what a closed hand keeps open. Their weights are fitted to what strong players chose.
 */
import type { Action } from "../../../src-shared/table/actions";
import { releasedKind } from "../candidates";
import { type Facts, type Weights, sumOf, weightedSum } from "../model";
import type { Outlook } from "../outlook";
import { type Prospect, atStart, lineOf, searchedGain } from "../prospects";
import { meldFacts, riichiFacts } from "./action-facts";
import { fieldOf, handFacts, tileFacts } from "./hand-facts";
import { SHIFT_UNIT, safestFirst, safetyFacts } from "./safety-facts";

export interface Terms {
  /** What the hand stands to gain, and the expected loss on the tile that it lets go. */
  gain: number;
  loss: number;
  /** Facts that multiply the gain, and facts that add to the price. */
  scale: Facts[];
  shift: Facts;
}

export function priceOf({ gain, loss, scale, shift }: Terms, weights: Weights): number {
  const corrected = gain + Math.abs(gain) * Math.expm1(sumOf(scale, (facts) => weightedSum(weights, facts)));
  return corrected - loss + SHIFT_UNIT * weightedSum(weights, shift);
}

function gainOf(outlook: Outlook, prospect: Prospect, action: Action): number {
  const { searched } = prospect;
  if (!searched) return prospect.sketchedGain;
  // A hand that keeps its turn can still declare riichi after its draw.
  if (prospect.headStart > 0) return searchedGain(outlook, prospect, searched);
  return atStart(outlook, prospect, lineOf(searched, action).gain);
}

/** Gives the terms of any of one decision's options. */
export function judgeOf(
  outlook: Outlook,
  prospects: readonly Prospect[],
): (prospect: Prospect, action: Action) => Terms {
  const field = fieldOf(prospects);
  const held = safestFirst(outlook);
  return (prospect, action) => {
    const gain = gainOf(outlook, prospect, action);
    const scale = [handFacts(outlook, field, prospect), tileFacts(outlook, prospect)];
    if (action.type === "reach") scale.push(riichiFacts(outlook, prospect));
    else if (action.type !== "dahai" && action.type !== "none") scale.push(meldFacts(outlook, prospect, action));
    const kind = releasedKind(prospect);
    const passes = kind === null || !outlook.play.defends ? 1 : 1 - outlook.defense.risk(kind);
    return {
      gain: gain * passes,
      loss: prospect.loss,
      scale,
      shift: safetyFacts(outlook, held, prospect, action, gain),
    };
  };
}
