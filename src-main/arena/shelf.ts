/** The runs in a data folder, one results file each. The command line and the app share them. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { ArenaPlan } from "../../src-shared/protocol/arena";
import { prepareDataDir } from "../data-dir";
import { ResultsFile } from "./results";
import { type Shard, gamesOf } from "./schedule";

const EXTENSION = ".jsonl";

const folderOf = (dataDir: string): string => join(dataDir, "arena");

export const runPath = (dataDir: string, id: string): string => join(folderOf(dataDir), id + EXTENSION);

export function runIds(dataDir: string): string[] {
  if (!existsSync(folderOf(dataDir))) return [];
  return readdirSync(folderOf(dataDir))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => basename(name, EXTENSION));
}

/**
 * The unfinished run of this plan, or else a new one. A finished run is never given as the answer to a new call,
 * because a player may have changed since under the same name.
 */
export async function runIdFor(dataDir: string, plan: ArenaPlan, shard: Shard): Promise<string> {
  prepareDataDir(dataDir);
  const key = JSON.stringify([plan, shard.index % shard.count, shard.count]);
  const stem = createHash("sha256").update(key).digest("hex").slice(0, 12);
  const idOf = (nth: number): string => `${stem}-${nth}`;
  let runs = 0;
  while (existsSync(runPath(dataDir, idOf(runs + 1)))) runs++;
  if (runs === 0) return idOf(1);
  const { records } = await ResultsFile.open(runPath(dataDir, idOf(runs)), plan);
  return idOf(gamesOf(plan, shard).every((game) => records.has(game)) ? runs + 1 : runs);
}
