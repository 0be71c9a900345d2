export interface Result {
  name: string;
  unit: string;
  ours: number;
  peer: number | null;
  /** Above 1 when we are ahead. */
  ratio: number | null;
}

export interface BenchOptions {
  seed: string;
  walls?: number;
  workers?: number;
}

/** For a figure where more is better. */
export const rate = (name: string, unit: string, ours: number, peer: number | null = null): Result => ({
  name,
  unit,
  ours,
  peer,
  ratio: peer === null ? null : ours / peer,
});

/** For a figure where less is better. */
export const cost = (name: string, unit: string, ours: number, peer: number | null = null): Result => ({
  name,
  unit,
  ours,
  peer,
  ratio: peer === null ? null : peer / ours,
});

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor((values.length * percent) / 100))];
}

/** Time on the processor, collector included, so that other work on the machine counts against neither side. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rateOf(work: () => number, seconds: number): number {
  const start = cpuSeconds();
  let done = 0;
  while (cpuSeconds() - start < seconds) done += work();
  return done / (cpuSeconds() - start);
}

/**
 * Units a second for each piece of work, which returns how many units it did. They take turns, for about `seconds`
 * each in all. The first turn only warms up, and the figure is the median of the other five.
 */
export function sideBySide(works: (() => number)[], seconds: number): number[] {
  const turns = Array.from({ length: 6 }, () => works.map((work) => rateOf(work, seconds / 6))).slice(1);
  return works.map((_, side) =>
    percentile(
      turns.map((turn) => turn[side]),
      50,
    ),
  );
}
