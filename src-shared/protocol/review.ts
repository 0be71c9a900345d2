/** Priced decisions, as a review or a coach reports them. Chances run from 0 to 1. */
import type { strategy } from "../i18n/en/strategy";
import type { YakuId } from "../scoring/yaku";
import type { Action } from "../table/actions";
import type { Kind, Tile } from "../tiles/tile";

export interface Choice {
  action: Action;
  /** The tile that it lets go: a discard's own, or the one that goes with a riichi, a chi or a pon. */
  discard: Tile | null;
  /** Of the hand that is left; -1 for a win. */
  shanten: number;
  ukeire: { kinds: Kind[]; tiles: number };
  win_chance: number;
  /** The average points of the hand when it wins. */
  value: number;
  /** The chance that the tile deals in, and the average points paid when it does. */
  risk: number;
  risk_cost: number;
  /** What the choice is expected to gain over giving up the hand in safety, in points weighted for placement. */
  price: number;
  /** Those of the hand's most promising route. */
  yaku: YakuId[];
  /** Why the strategy would not play it, whatever its price. */
  ruled_out: keyof typeof strategy.ruledOut | null;
}

export interface Threat {
  seat: number;
  riichi: boolean;
  tenpai_chance: number;
  /** For each kind in the hand. */
  tiles: { kind: Kind; risk: number; reason: keyof typeof strategy.safety }[];
}

export interface Advice {
  /** The strategy's own comes first. */
  choices: Choice[];
  /** The opponents who are likely to be tenpai, the likeliest first. */
  threats: Threat[];
}

export const DECISION_KINDS = ["efficiency", "defense", "riichi", "call", "kan", "win"] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

export const GRADES = ["best", "close", "inaccuracy", "mistake"] as const;
export type Grade = (typeof GRADES)[number];

export interface Judgement extends Advice {
  /** An index into `choices`. */
  played: number;
  /** The first choice's price less the played one's, and never negative. */
  loss: number;
  grade: Grade;
  kind: DecisionKind;
}

export interface ReviewedDecision extends Judgement {
  /** The index of the last event that the seat had seen. */
  position: number;
  round: { wind: number; dealer: number; honba: number };
  /** The seat's discards so far in the round, plus one. */
  turn: number;
}

export type Losses = Record<DecisionKind, { decisions: number; loss: number }>;

export interface Review {
  seat: number;
  decisions: ReviewedDecision[];
  grades: Record<Grade, number>;
  losses: Losses;
}
