import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Refusal } from "../../src-shared/i18n/refusal";
import { runService, serviceUrl } from "../ai-service/service";
import { Thinker } from "../ai-service/thinker";
import { systemClock } from "../match/clock";
import { StrategyPool } from "../seats/strategy-pool";
import { openLog } from "../server/log";
import { readSettings } from "../server/settings";

interface Options {
  url: string;
  workers?: number;
  queue: number;
  json?: boolean;
}

export async function run({ workers = availableParallelism(), queue, json, ...options }: Options): Promise<void> {
  const settings = readSettings(process.env);
  const url = serviceUrl(options.url);
  const secret = settings.TENBOU_AI_SHARED_SECRET;
  if (secret === undefined) throw new Refusal("aiService.noSecret");
  const pool = new StrategyPool(workers);
  const thinker = new Thinker({ decide: (view, how) => pool.decide(view, how), clock: systemClock, workers, queue });
  const stop = new AbortController();
  const onConnected = json ? (): void => console.log(JSON.stringify({ connected: url.href })) : undefined;
  const told = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  await Promise.race([
    told,
    runService({ url, secret, thinker, log: openLog(settings), signal: stop.signal, onConnected }),
  ]);
  stop.abort();
  await pool.close();
  // A wait before the next try cannot be cancelled.
  process.exit();
}
