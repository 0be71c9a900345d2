/** What the strategy answers with: plain data that a sentence can be built from. Chances run from 0 to 1. */
import type { AiLevel } from "../../src-shared/protocol/client";
import type { YakuId } from "../../src-shared/scoring/yaku";
import type { Action, DiscardAction } from "../../src-shared/table/actions";
import type { Kind } from "../../src-shared/tiles/tile";

export interface StrategySettings {
  /** The default is `strong`. `outlook.ts` says what each level leaves out. */
  level?: AiLevel;
  /** For a busy machine: search only hands that are already tenpai. */
  quick?: boolean;
  /** `false` lifts the gates and looks ahead as though one han were enough. It is for measuring the planner. */
  planner?: boolean;
}

/** Why an option is not played, whatever its price. Each has a sentence under `strategy.ruledOut` in `i18n`. */
export type RuledOut =
  | "winAvailable"
  | "redealIsBetter"
  | "thirteenOrphansLive"
  | "callWithoutYaku"
  | "riichiShortOfHan"
  | "riichiNeedsUnlikelyTsumo"
  | "discardLeavesNoRoute"
  | "kanWorsensShape"
  | "kanShrinksWait"
  | "kanShortOfHan"
  | "kanWhileFolding"
  | "kanDoraHelpsOthers"
  | "kanOpensTenpai"
  | "aboveLevel";

/** Yaku that one finished hand can hold together. */
export interface YakuRoute {
  yaku: YakuId[];
  /** Without dora, so it is what counts toward the minimum. */
  han: number;
  /** The tiles still needed, the winning one included. */
  distance: number;
  /** Whether the route is taken with calls. */
  open: boolean;
}

export interface PricedOption {
  /** One of the view's legal actions. */
  action: Action;
  /** The discard that goes with a riichi, a chi or a pon; null for any other action. */
  discard: DiscardAction | null;
  /** What the option is expected to gain over giving up the hand in safety, in points weighted for placement. */
  price: number;
  /** Of the hand that is left; -1 for a win. */
  shanten: number;
  /** The kinds that advance that hand, and how many of them are unseen. At tenpai they are the waits. */
  ukeire: { kinds: Kind[]; tiles: number };
  winChance: number;
  /** The average points of the hand when it wins, without honba and sticks. */
  value: number;
  /** The chance that the tile let go now deals in, and the average points paid when it does. */
  dealInRisk: number;
  dealInCost: number;
  /** The most promising first. */
  routes: YakuRoute[];
  ruledOut: RuledOut | null;
}

/** The best thing to be said for a tile against one player. Each has a phrase under `strategy.safety` in `i18n`. */
export type SafetyReason =
  | "genbutsu"
  | "passed"
  | "honorCount"
  | "suji"
  | "kabe"
  | "oneChance"
  | "halfSuji"
  | "unprotected";

export interface ThreatReading {
  seat: number;
  riichi: boolean;
  tenpaiChance: number;
  /** The average points of a deal-in. */
  value: number;
}

export interface TileDanger {
  kind: Kind;
  /** The chance of dealing in to anybody, and the average points paid. */
  risk: number;
  cost: number;
  /** The copies that the seat cannot see, which is what an honour is judged by. */
  unseen: number;
  /** In the order of the threats. */
  against: { seat: number; risk: number; reason: SafetyReason }[];
}

export interface TableReading {
  /** Every opponent, in seat order. */
  threats: ThreatReading[];
  /** All 34, by kind. */
  tiles: TileDanger[];
}
