/** npm run conformance -- [SOURCE…] */
import { existsSync } from "node:fs";
import { DATA } from "./data";
import * as logs from "./logs";
import * as majiang from "./majiang";
import * as observations from "./observations";
import * as riichienv from "./riichienv";
import type { Tally } from "./tally";
import * as vectors from "./vectors";

const FAILURES_SHOWN = 10;
const SOURCES: Record<string, { run(dataDir: string): Tally[] }> = { vectors, logs, riichienv, observations, majiang };

function print({ source, checked, unit, failures, notes }: Tally): void {
  console.log(`${source.padEnd(34)}${String(checked).padStart(7)} ${unit}, ${failures.length} failures`);
  for (const note of notes) console.log(`    note: ${note}`);
  for (const failure of failures.slice(0, FAILURES_SHOWN)) console.log(`    FAIL: ${failure}`);
  if (failures.length > 0 || checked === 0) process.exitCode = 1;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
if (!names.every((name) => name in SOURCES)) {
  console.error(`The sources are ${Object.keys(SOURCES).join(", ")}.`);
  process.exitCode = 2;
} else if (existsSync(DATA)) {
  for (const name of names) SOURCES[name].run(DATA).forEach(print);
} else {
  console.log(`Skipped: the outside records are not at ${DATA}.`);
}
