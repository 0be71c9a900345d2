/** CPU use against the quota of the process's own control group, as systemd and containers set it (cgroup v2). */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Clock } from "../match/clock";

export interface QuotaUse {
  /** The share of the quota that was used. */
  cpu: number;
  /** The share of the scheduler's periods in which the quota ran out. */
  throttled: number;
}

interface Counters {
  at: number;
  usedMs: number;
  periods: number;
  throttledPeriods: number;
}

const NO_QUOTA: QuotaUse = { cpu: 0, throttled: 0 };

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");

function readCounters(group: string, at: number): Counters {
  const stat = textOf(join(group, "cpu.stat"));
  const field = (name: string): number => Number(new RegExp(`^${name} (\\d+)$`, "m").exec(stat)?.[1] ?? 0);
  return {
    at,
    usedMs: field("usage_usec") / 1000,
    periods: field("nr_periods"),
    throttledPeriods: field("nr_throttled"),
  };
}

/** Each call of the result covers the time since the one before. Without a quota it gives zeros. */
export function quotaMeter(clock: Clock, root = "/"): () => QuotaUse {
  const own = /^0::(.*)$/m.exec(textOf(join(root, "proc/self/cgroup")))?.[1] ?? "";
  const group = join(root, "sys/fs/cgroup", own);
  // The file holds the quota and its period, or "max" and the period.
  const [quota, period] = textOf(join(group, "cpu.max")).split(" ").map(Number);
  if (!quota) return () => NO_QUOTA;
  let last = readCounters(group, clock.now());
  return () => {
    const [before, now] = [last, readCounters(group, clock.now())];
    last = now;
    return {
      cpu: (now.usedMs - before.usedMs) / ((now.at - before.at) * (quota / period)),
      throttled: (now.throttledPeriods - before.throttledPeriods) / Math.max(1, now.periods - before.periods),
    };
  };
}
