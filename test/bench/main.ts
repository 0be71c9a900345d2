/** npm run bench -- [NAME…] [--json] */
import { execFileSync } from "node:child_process";
import { Argument, Command } from "commander";
import type { BenchOptions, Result } from "./measure";

interface Benchmark {
  run(options: BenchOptions): Result[] | Promise<Result[]>;
}

const QUICK: Record<string, () => Promise<Benchmark>> = {
  games: () => import("./games"),
  shanten: () => import("./shanten"),
  scoring: () => import("./scoring"),
  decide: () => import("./decide"),
  review: () => import("./review"),
  import: () => import("./import"),
  wire: () => import("./wire"),
  "cold-start": () => import("./cold-start"),
  "llm-tokens": () => import("./llm-tokens"),
};

/** These run only when they are named. */
const LONG: Record<string, () => Promise<Benchmark>> = {
  capacity: () => import("./capacity"),
  library: () => import("./library"),
  memory: () => import("./memory"),
  opponent: () => import("./opponent"),
  page: () => import("./page"),
  agreement: () => import("./agreement"),
  planner: () => import("./planner"),
  levels: () => import("./levels"),
  strength: () => import("./strength"),
};

const ALL = { ...QUICK, ...LONG };

const figure = (value: number | null): string => value?.toLocaleString("en", { maximumSignificantDigits: 4 }) ?? "-";
const row = (name: string, unit: string, ...figures: string[]): string =>
  `${name.padEnd(30)}${figures.map((text) => text.padStart(13)).join("")}  ${unit}`;

/** A process each, so that no benchmark inherits another's heap or compiled code. */
function inOwnProcess(name: string, options: BenchOptions): Result[] {
  const flags = Object.entries(options).flatMap(([flag, value]) => [`--${flag}`, String(value)]);
  const output = execFileSync(process.execPath, [process.argv[1], name, "--json", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  return JSON.parse(output.toString()).results;
}

async function bench(named: string[], { json, ...options }: BenchOptions & { json?: boolean }): Promise<void> {
  const names = named.length > 0 ? named : Object.keys(QUICK);
  const results: Result[] = [];
  if (!json) console.log(row("", "", "ours", "peer", "ratio"));
  for (const name of names) {
    const own = names.length > 1 ? inOwnProcess(name, options) : await (await ALL[name]()).run(options);
    for (const { name, unit, ours, peer, ratio } of json ? [] : own)
      console.log(row(name, unit, ...[ours, peer, ratio].map(figure)));
    results.push(...own);
  }
  if (json) console.log(JSON.stringify({ results }));
}

await new Command("npm run bench --")
  .description("Prints our figure, the peer's and their ratio, which is above 1 when we are ahead.")
  .addArgument(new Argument("[name...]").choices(Object.keys(ALL)))
  .option("--json", "print JSON and nothing else")
  .option("--seed <text>", "for everything random", "bench")
  .option("--walls <n>", "strength: how many walls, each in four rotations", Number)
  .option("--workers <n>", "strength: how many threads", Number)
  .action(bench)
  .parseAsync();
