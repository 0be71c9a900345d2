import { Matrix, solve } from "ml-matrix";

/** A log-likelihood at some weights, with its gradient and its Fisher information. */
export class Slope {
  value = 0;
  readonly gradient: Float64Array;
  /** Row by row; only the lower triangle is filled. */
  readonly information: Float64Array;

  constructor(readonly size: number) {
    this.gradient = new Float64Array(size);
    this.information = new Float64Array(size * size);
  }

  add(row: ArrayLike<number>, toGradient: number, toInformation: number): void {
    const { size, gradient, information } = this;
    for (let i = 0; i < size; i++) {
      if (row[i] === 0) continue;
      gradient[i] += toGradient * row[i];
      const scaled = toInformation * row[i];
      for (let j = 0; j <= i; j++) information[i * size + j] += scaled * row[j];
    }
  }
}

const MOST_STEPS = 25;
const GOOD_ENOUGH = 0.5;

/** Fisher scoring from `start`. `ridge` holds each weight toward zero, so that a rare fact cannot run away. */
export function maximise(slopeAt: (weights: number[]) => Slope, start: number[], ridge: readonly number[]): number[] {
  const penalised = (weights: number[]): Slope => {
    const slope = slopeAt(weights);
    weights.forEach((weight, i) => {
      slope.value -= (ridge[i] * weight * weight) / 2;
      slope.gradient[i] -= ridge[i] * weight;
      slope.information[i * slope.size + i] += ridge[i];
    });
    return slope;
  };
  let [weights, slope, stride] = [start, penalised(start), 1];
  for (let step = 0; step < MOST_STEPS; step++) {
    const { size, information, gradient } = slope;
    const matrix = new Matrix(
      start.map((_, i) => start.map((_, j) => information[Math.max(i, j) * size + Math.min(i, j)])),
    );
    const direction = solve(matrix, Matrix.columnVector([...gradient])).to1DArray();
    const tried = weights.map((weight, i) => weight + stride * direction[i]);
    const next = penalised(tried);
    const gained = next.value - slope.value;
    if (gained > 0) [weights, slope] = [tried, next];
    if (Math.abs(gained) < GOOD_ENOUGH) break;
    stride = gained > 0 ? Math.min(1, stride * 2) : stride / 3;
  }
  return weights;
}
