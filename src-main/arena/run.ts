import pMap from "p-map";
import { Refusal } from "../../src-shared/i18n/refusal";
import { isBorrowed } from "../bots/outside-seats";
import { NICENESS } from "../workers/background";
import type { Refused } from "../workers/outcome";
import { newPool } from "../workers/pool";
import type { GameJob } from "./play";
import type { GameRecord } from "./record";
import type { ResultsFile } from "./results";

export interface RunOptions {
  /** The module that plays a `GameJob`. */
  workerFile: string;
  workers: number;
  dataDir?: string;
  niceness?: number;
  signal?: AbortSignal;
  onGame?: () => void;
  /** Awaited before each game. */
  whenCalm?(signal?: AbortSignal): Promise<void>;
}

/** Plays those of `games` that the file lacks. An abort drops the games in progress, and is no error. */
export async function playMissing(results: ResultsFile, games: readonly number[], options: RunOptions): Promise<void> {
  const { workerFile, niceness = NICENESS, signal, onGame } = options;
  const missing = games.filter((game) => !results.records.has(game));
  if (missing.length === 0) return;
  // A bot is one connection, so it plays one game at a time.
  const threads = results.plan.seats.some(isBorrowed) ? 1 : Math.min(options.workers, missing.length);
  const pool = newPool({ filename: workerFile, minThreads: threads, maxThreads: threads, niceIncrement: niceness });
  const play = async (game: number): Promise<void> => {
    await options.whenCalm?.(signal);
    const job: GameJob = { plan: results.plan, game, dataDir: options.dataDir };
    const played: GameRecord | Refused = await pool.run(job);
    if ("refusal" in played) throw new Refusal(played.refusal.key, played.refusal.params);
    results.add(played);
    onGame?.();
  };
  try {
    // Twice the threads, so that none waits for its next game.
    await pMap(missing, play, { concurrency: threads * 2, signal });
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await pool.destroy();
  }
}
