import { LIMIT_BASE } from "../../../src-shared/scoring/points";
import { ALL_KINDS, type Kind, isFive } from "../../../src-shared/tiles/tile";
import type { Forecast } from "../forecast";
import type { Situation } from "../situation";
import type { Stakes } from "../stakes";
import { Reach, distanceGauge } from "./reach";

/** See `Factors`. The factor for a missing tile is in draws: it is multiplied by the chance of drawing the tile. */
export const FACTORS = { draws: 2.3, called: 1.3, pon: 1.5, dora: 1.7 };
/** Between pinfu's 30 and the 40 of most other hands. */
const TYPICAL_FU = 32;
/** The chance of a win grows more slowly than reach, so worth is raised to this power to weigh against it. */
export const WORTH_POWER = 1.7;

interface Averages {
  weight: number;
  points: number;
}

/** What the plans of one decision share. */
export class Planner {
  readonly reach: Reach;
  readonly gauge: Reach;
  /** The kinds that are dora or may be red. */
  readonly doraKinds: Kind[];
  /** Of a hand as big as any that is worth planning for. */
  readonly highestWeight: number;
  private readonly averages = new Map<number, Averages>();

  constructor(
    readonly situation: Situation,
    forecast: Forecast,
    private readonly stakes: Stakes,
    readonly minHan: number,
  ) {
    const { unseen, dora } = situation;
    this.reach = new Reach(unseen, dora, {
      ...FACTORS,
      missing: forecast.draw.map((chance) => chance * FACTORS.draws),
    });
    this.gauge = distanceGauge(unseen, dora);
    this.doraKinds = ALL_KINDS.filter((kind) => dora[kind] > 0 || isFive(kind));
    this.highestWeight = stakes.win(LIMIT_BASE.haneman, false) ** WORTH_POWER;
  }

  /** `han` may be an average, and so not whole. */
  private between(han: number, amount: (base: number) => number): number {
    const whole = Math.floor(han);
    const at = (exact: number): number => amount(this.stakes.baseOf(exact, TYPICAL_FU));
    return at(whole) + (han - whole) * (at(whole + 1) - at(whole));
  }

  /** The worth of a win, raised to `WORTH_POWER`. */
  weight(han: number): number {
    return this.averagesAt(han).weight;
  }

  points(han: number): number {
    return this.averagesAt(han).points;
  }

  private averagesAt(han: number): Averages {
    let averages = this.averages.get(han);
    if (!averages) {
      const weight = this.between(han, (base) => this.stakes.win(base, false)) ** WORTH_POWER;
      averages = { weight, points: this.between(han, (base) => this.stakes.points(base, false)) };
      this.averages.set(han, averages);
    }
    return averages;
  }
}
