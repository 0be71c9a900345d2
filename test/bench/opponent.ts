/** Whether the strength benchmark's opponent is the real majiang-ai: the same walls, natively and as it plays there. */
import { isDeepStrictEqual } from "node:util";
import { memoiseMajiang } from "./majiang-memo";
import { playAdapted, playNatively } from "./majiang-native";
import { type BenchOptions, type Result, cost, cpuSeconds, rate } from "./measure";

const DEFAULT_WALLS = 6;

export function run({ seed, walls = DEFAULT_WALLS }: BenchOptions): Result[] {
  const seeds = Array.from({ length: walls }, (_, wall) => `${seed}:${wall}`);
  const start = cpuSeconds();
  const native = seeds.map((each) => playNatively(each, "south"));
  const between = cpuSeconds();
  memoiseMajiang();
  const adapted = seeds.map((each) => playAdapted(each, "south"));
  const end = cpuSeconds();

  const differing = seeds.filter((_, game) => !isDeepStrictEqual(native[game], adapted[game]));
  if (differing.length > 0)
    throw new Error(`majiang-ai plays differently through the adapter on ${differing.join(", ")}`);
  return [
    rate("opponent", "moves, all the same as natively", native.flatMap(({ moves }) => moves).length),
    cost("opponent/game", "CPU seconds, memoised and native", (end - between) / walls, (between - start) / walls),
  ];
}
