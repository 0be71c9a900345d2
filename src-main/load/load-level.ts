import type { Load } from "../../src-shared/protocol/server";
import type { QuotaUse } from "./cgroup";

export const SAMPLE_MS = 500;

export interface LoadSample extends QuotaUse {
  lagMs: number;
}

export interface LagLimits {
  busyMs: number;
  overloadedMs: number;
  severeMs: number;
}

const LEVELS: readonly Load[] = ["normal", "busy", "overloaded"];
const SAMPLES_TO_RISE = 3;
const SAMPLES_TO_FALL = 6;
/** A level is left only well below the mark at which it was entered. */
const FALL_MARGIN = 0.8;

/** Turns samples into a level that does not flicker. It moves a step at a time, so background work yields first. */
export class LoadLevel {
  private level = 0;
  private above = 0;
  private below = 0;

  constructor(private readonly lag: LagLimits) {}

  next(sample: LoadSample): Load {
    this.above = this.grade(sample, 1) > this.level ? this.above + 1 : 0;
    this.below = this.grade(sample, FALL_MARGIN) < this.level ? this.below + 1 : 0;
    if (sample.lagMs >= this.lag.severeMs) this.moveTo(LEVELS.length - 1);
    else if (this.above === SAMPLES_TO_RISE) this.moveTo(this.level + 1);
    else if (this.below === SAMPLES_TO_FALL) this.moveTo(this.level - 1);
    return LEVELS[this.level];
  }

  private grade({ lagMs, cpu, throttled }: LoadSample, margin: number): number {
    const reaches = (lagMark: number, cpuMark: number, throttledMark: number): boolean =>
      lagMs >= lagMark * margin || cpu >= cpuMark * margin || throttled >= throttledMark * margin;
    if (reaches(this.lag.overloadedMs, 0.95, 0.6)) return 2;
    return reaches(this.lag.busyMs, 0.75, 0.3) ? 1 : 0;
  }

  private moveTo(level: number): void {
    this.level = level;
    this.above = 0;
    this.below = 0;
  }
}
