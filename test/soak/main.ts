/** npm run soak -- [NAME…] [--seed TEXT] [--size N] */
import { Argument, Command } from "commander";
import type { Soak } from "./soak";

/** Each with its full size. */
const RUNS: Record<string, { size: number; load(): Promise<{ run: Soak }> }> = {
  kills: { size: 100, load: () => import("./kills") },
  overload: { size: 150, load: () => import("./overload") },
  fuzz: { size: 100_000, load: () => import("./fuzz") },
  bots: { size: 20, load: () => import("./bots") },
  games: { size: 5000, load: () => import("./games") },
};

async function soak(named: string[], { seed, size }: { seed: string; size?: number }): Promise<void> {
  for (const name of named.length > 0 ? named : Object.keys(RUNS)) {
    const start = performance.now();
    const summary = await (await RUNS[name].load()).run({ seed, size: size ?? RUNS[name].size });
    console.log(`${name}: ${summary} (${Math.round((performance.now() - start) / 1000)} s)`);
  }
}

await new Command("npm run soak --")
  .description("Long runs against a real host on loopback. The first that fails ends the command.")
  .addArgument(new Argument("[name...]").choices(Object.keys(RUNS)))
  .option("--seed <text>", "for everything random", "soak")
  .option("--size <n>", "how many kills, games, messages or unruly clients", Number)
  .action(soak)
  .parseAsync();
