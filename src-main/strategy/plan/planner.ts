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

/** What the plans of one decision share. */
export class Planner {
  readonly reach: Reach;
  readonly gauge: Reach;
  /** The kinds that are dora or may be red. */
  readonly doraKinds: Kind[];
  /** Of a hand as big as any that is worth planning for. */
  readonly highestWorth: number;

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
    this.highestWorth = stakes.win(LIMIT_BASE.haneman, false);
  }

  /** `han` may be an average, and so not whole. */
  private between(han: number, amount: (base: number) => number): number {
    const whole = Math.floor(han);
    const at = (exact: number): number => amount(this.stakes.baseOf(exact, TYPICAL_FU));
    return at(whole) + (han - whole) * (at(whole + 1) - at(whole));
  }

  worth(han: number): number {
    return this.between(han, (base) => this.stakes.win(base, false));
  }

  points(han: number): number {
    return this.between(han, (base) => this.stakes.points(base, false));
  }
}
