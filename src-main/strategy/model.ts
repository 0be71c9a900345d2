/** Every fitted estimate is a weighted sum of named facts. `npm run fit` writes the weights to `fitted.json`. */
import fitted from "./fitted.json";

export type Facts = Record<string, number | boolean>;
export type Weights = Record<string, number>;
export type ModelName = keyof typeof fitted;

export const FITTED: Record<ModelName, Weights> = fitted;

export function weightedSum(weights: Weights, facts: Facts): number {
  let sum = 0;
  for (const name in facts) {
    const fact = facts[name];
    if (fact) sum += Number(fact) * (weights[name] ?? 0);
  }
  return sum;
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const chanceOf = (model: ModelName, facts: Facts): number => logistic(weightedSum(FITTED[model], facts));
export const amountOf = (model: ModelName, facts: Facts): number => Math.exp(weightedSum(FITTED[model], facts));

export const sumOf = <T>(items: readonly T[], amount: (item: T, index: number) => number): number =>
  items.reduce((sum, item, index) => sum + amount(item, index), 0);

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** How two amounts of zero or more compare, kept within a limit so that one odd case cannot swing a price. */
export const logRatio = (a: number, b: number, limit: number): number =>
  clamp(Math.log((a + 1) / (b + 1)), -limit, limit);
