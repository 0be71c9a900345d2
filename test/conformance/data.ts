import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ROOT } from "../../scripts/paths.js";

/** Outside records, which are read in place and never copied into the project. */
export const DATA = join(ROOT, "..", "shared", "data");

export function textOf(path: string): string {
  return (path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path)).toString();
}

export const linesOf = (path: string): string[] => textOf(path).trim().split(/\r?\n/);
