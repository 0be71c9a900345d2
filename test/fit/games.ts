/** The Phoenix-room games, split once and for all into those that are fitted to and those that are kept out. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { GameLog } from "../../src-main/engine/game-log";
import type { Decision } from "../../src-main/engine/log-driver";
import { filesAt } from "../../src-main/replays/formats/files";
import { readLogFile } from "../../src-main/replays/formats/read";
import type { PublicGameView } from "../../src-main/strategy/view";
import { DATA } from "../conformance/data";

export type Part = "fitted" | "kept-out";

const FOLDER = join(DATA, "logs", "mjlog");
/** A game's id names its room: these are the four-player hanchan and tonpuusen and the three-player hanchan. */
const PHOENIX_ID = /\d{10}gm-00(a9|e1|b9)-0000-[0-9a-f]{8}/;
const ONE_KEPT_OUT_IN = 5;

export const hasGames = (): boolean => existsSync(FOLDER);

/** In the order of their ids' hashes, so that the first few are a fair sample. */
export function* phoenixGames(part: Part): Generator<GameLog> {
  if (!hasGames()) throw new Error(`This needs Tenhou logs of the Phoenix room in ${FOLDER}`);
  const byHash = new Map<number, string>();
  for (const file of filesAt([FOLDER])) {
    const id = PHOENIX_ID.exec(file)?.[0];
    if (id) byHash.set(createHash("sha256").update(id).digest().readUIntBE(0, 6), file);
  }
  for (const [hash, file] of [...byHash].sort(([a], [b]) => a - b)) {
    if ((hash % ONE_KEPT_OUT_IN === 0) === (part === "kept-out")) yield readLogFile(file);
  }
}

/** Its table is unmasked, so that the fit can also look up what was true. */
export function openView({ game, ask }: Decision): PublicGameView {
  return { player: ask.seat, rules: game.rules, table: game.table, legal_actions: ask.actions };
}
