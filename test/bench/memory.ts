/** What one thread holds after its first thousand random games, and after 100,000. */
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { PRESETS } from "../../src-shared/rules/presets";
import { randomGames } from "./games";
import { type BenchOptions, type Result, cost } from "./measure";

export function run({ seed }: BenchOptions): Result[] {
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  const play = randomGames(seed, PRESETS.tenhou);
  let played = 0;
  const megabytesAfter = (games: number): number => {
    while (played < games) played += play();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return (heapUsed + arrayBuffers) / 2 ** 20;
  };
  const early = megabytesAfter(1000);
  return [cost("memory", "MB", megabytesAfter(100_000)), cost("memory/1000-games", "MB", early)];
}
