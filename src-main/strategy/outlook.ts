import type { AiLevel } from "../../src-shared/protocol/client";
import type { Kind } from "../../src-shared/tiles/tile";
import { DefenseModel } from "./defense/defense-model";
import { type Forecast, forecastOf } from "./forecast";
import { sumOf } from "./model";
import type { StrategySettings } from "./options";
import { Planner } from "./plan/planner";
import { type Situation, situationOf } from "./situation";
import { Stakes } from "./stakes";
import type { PublicGameView } from "./view";

/** The parts of the strategy that a level uses. */
interface Play {
  /** The highest shanten that is searched. */
  depth: number;
  defends: boolean;
  calls: boolean;
  /** On every other turn before tenpai, how many of the best discards it overlooks. */
  overlooks: number;
  /** Whether the gates for the minimum han apply. */
  gates: boolean;
}

const PLAY: Record<AiLevel, Omit<Play, "gates">> = {
  easy: { depth: 0, defends: false, calls: false, overlooks: 4 },
  normal: { depth: 1, defends: false, calls: true, overlooks: 2 },
  strong: { depth: 2, defends: true, calls: true, overlooks: 0 },
};

/** Everything about a decision that does not depend on the option. */
export class Outlook {
  readonly play: Play;
  readonly situation: Situation;
  readonly defense: DefenseModel;
  readonly forecast: Forecast;
  readonly stakes: Stakes;
  readonly planner: Planner;
  /** The opponents expected to be tenpai, or 0 at a level that does not defend. */
  readonly pressure: number;

  constructor(view: PublicGameView, { level = "strong", quick = false, planner = true }: StrategySettings) {
    this.play = { ...PLAY[level], depth: quick ? 0 : PLAY[level].depth, gates: planner };
    this.situation = situationOf(view);
    this.defense = new DefenseModel(this.situation);
    const { threats } = this.defense;
    this.forecast = forecastOf(this.situation, threats);
    this.stakes = new Stakes(this.situation, threats, this.forecast, this.play.defends);
    this.planner = new Planner(this.situation, this.forecast, this.stakes, planner ? view.rules.min_han : 1);
    this.pressure = this.play.defends ? sumOf(threats, ({ tenpaiChance }) => tenpaiChance) : 0;
  }

  /** The expected loss of letting a tile go now. */
  lossOn(kind: Kind | null): number {
    return kind === null || !this.play.defends ? 0 : this.defense.loss(kind, (_, index) => this.stakes.dealIn[index]);
  }
}
