/** Broad marks of a winning hand. Each opens one family of yaku. */
import { inEverySuit, suitedBit, suitsIn } from "../tiles/kind-masks";
import type { Reading } from "./reading";

export enum Trait {
  Riichi = 1 << 0,
  LuckyMoment = 1 << 1,
  SelfDrawn = 1 << 2,
  AllSimples = 1 << 3,
  ThreeRuns = 1 << 4,
  TwinRuns = 1 << 5,
  HonorTriplet = 1 << 6,
  OutsideHand = 1 << 7,
  ThreeTriplets = 1 << 8,
  NoRuns = 1 << 9,
  OneSuit = 1 << 10,
}

export const TERMINALS = inEverySuit(1, 9);
const OUTSIDE_RUNS = inEverySuit(1, 7);

function isOutsideHand({ runs, triplets, pair }: Reading): boolean {
  return runs !== 0 && (runs & ~OUTSIDE_RUNS) === 0 && ((triplets | suitedBit(pair)) & ~TERMINALS) === 0;
}

export function traitsOf(hand: Reading): number {
  const { win } = hand;
  return (
    (win.riichi ? Trait.Riichi : 0) |
    (win.firstTurn || win.lastTile || win.rinshan || win.chankan ? Trait.LuckyMoment : 0) |
    (win.tsumo ? Trait.SelfDrawn : 0) |
    (hand.honors === 0 && (hand.suited & TERMINALS) === 0 ? Trait.AllSimples : 0) |
    (hand.runs !== 0 && hand.tripletCount <= 1 ? Trait.ThreeRuns : 0) |
    (hand.twinRuns > 0 ? Trait.TwinRuns : 0) |
    (hand.honorTriplets !== 0 ? Trait.HonorTriplet : 0) |
    (isOutsideHand(hand) ? Trait.OutsideHand : 0) |
    (hand.tripletCount >= 3 ? Trait.ThreeTriplets : 0) |
    (hand.runs === 0 ? Trait.NoRuns : 0) |
    (suitsIn(hand.suited) === 1 ? Trait.OneSuit : 0)
  );
}
