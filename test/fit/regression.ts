import { type Facts, type Weights, logistic, sumOf } from "../../src-main/strategy/model";
import { Slope, maximise } from "./newton";

export interface Sample {
  facts: Facts;
  outcome: number;
  /** How many observations the sample stands for. */
  count?: number;
}

const RIDGE = 0.5;

/** Samples of one estimate: a chance, fitted by logistic regression, or an amount, by Poisson regression. */
export class Regression {
  private names: string[] = [];
  private readonly rows: number[][] = [];
  private readonly outcomes: number[] = [];
  private readonly counts: number[] = [];

  constructor(private readonly kind: "chance" | "amount") {}

  add({ facts, outcome, count = 1 }: Sample): void {
    if (this.rows.length === 0) this.names = Object.keys(facts);
    this.rows.push(Object.values(facts).map(Number));
    this.outcomes.push(outcome);
    this.counts.push(count);
  }

  fit(): Weights {
    // An amount is fitted in units of its mean, so that one ridge and one stopping rule suit them all.
    const unit = this.kind === "amount" ? this.mean(this.outcomes) : 1;
    const slopeAt = (weights: number[]): Slope => {
      const slope = new Slope(weights.length);
      this.rows.forEach((row, index) => {
        const [outcome, count] = [this.outcomes[index] / unit, this.counts[index]];
        const estimate = this.estimate(row, weights);
        const rest = this.kind === "chance" ? (1 - outcome) * Math.log1p(1e-12 - estimate) : -estimate;
        slope.value += count * (outcome * Math.log(estimate) + rest);
        slope.add(row, count * (outcome - estimate), count * estimate * (this.kind === "chance" ? 1 - estimate : 1));
      });
      return slope;
    };
    const weights = maximise(
      slopeAt,
      this.names.map(() => 0),
      this.names.map(() => RIDGE),
    );
    return Object.fromEntries(
      this.names.map((name, i) => [name, weights[i] + (name === "always" ? Math.log(unit) : 0)]),
    );
  }

  /** Estimated against observed, with the samples in five equal bands by their estimate. */
  calibration(weights: Weights): string {
    const listed = this.names.map((name) => weights[name] ?? 0);
    const estimates = this.rows.map((row) => this.estimate(row, listed));
    return calibrationOf(estimates, this.outcomes, this.counts);
  }

  private mean(values: readonly number[]): number {
    return sumOf(values, (value, index) => value * this.counts[index]) / sumOf(this.counts, (count) => count);
  }

  private estimate(row: readonly number[], weights: readonly number[]): number {
    let sum = 0;
    for (let i = 0; i < row.length; i++) sum += row[i] * weights[i];
    return this.kind === "chance" ? logistic(sum) : Math.exp(sum);
  }
}

const BANDS = 5;

export function calibrationOf(
  estimates: readonly number[],
  outcomes: readonly number[],
  counts = estimates.map(() => 1),
): string {
  const order = estimates.map((_, index) => index).sort((a, b) => estimates[a] - estimates[b]);
  const bands = Array.from({ length: BANDS }, (_, band) => {
    const members = order.slice((order.length * band) / BANDS, (order.length * (band + 1)) / BANDS);
    const mean = (values: readonly number[]): string =>
      (sumOf(members, (i) => values[i] * counts[i]) / sumOf(members, (i) => counts[i])).toLocaleString("en", {
        maximumSignificantDigits: 3,
      });
    return `${mean(estimates)} / ${mean(outcomes)}`;
  });
  return `${order.length} | ${bands.join(" | ")}`;
}
