import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { TENBOU } from "./cli";

const PLENTY = "1000000000";

/** For a run whose one address stands for a crowd. */
export const ONE_ADDRESS_FOR_ALL = {
  TENBOU_MAX_CONNECTIONS: "100000",
  TENBOU_MAX_CONNECTIONS_PER_IP: "100000",
  TENBOU_LOBBIES_PER_MINUTE: PLENTY,
  TENBOU_SESSIONS_PER_MINUTE: PLENTY,
  TENBOU_WRONG_CODES_PER_MINUTE: PLENTY,
  TENBOU_REQUESTS_PER_MINUTE: PLENTY,
};

/** For a host in its own process, which other work on the machine must not make refuse games. */
export const IGNORE_LAG = {
  TENBOU_BUSY_LAG_MS: PLENTY,
  TENBOU_OVERLOADED_LAG_MS: PLENTY,
  TENBOU_SEVERE_LAG_MS: PLENTY,
};

export interface Served {
  url: string;
  ownerToken: string;
  child: ChildProcess;
  /** Gives the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export function spawnTenbou(args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, [TENBOU, ...args, "--json"], {
    env: { ...process.env, TENBOU_LOG_LEVEL: "error", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async (signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { child, stop, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
}

/** The built `tenbou serve`, in a process of its own. */
export async function serve(dataDir: string, env: NodeJS.ProcessEnv = IGNORE_LAG): Promise<Served> {
  const { child, stop, lines } = spawnTenbou(["serve", "--data-dir", dataDir], env);
  const { value, done } = await lines.next();
  if (done) throw new Error("The host did not start");
  const { url, owner_token } = JSON.parse(value);
  return { url, ownerToken: owner_token, child, stop };
}

export interface Health {
  status: string;
  load: string;
  accepting_games: boolean;
  running_games: number;
  connections: number;
  storage: string;
}

export const health = async ({ url }: { url: string }) => (await (await fetch(`${url}/health`)).json()) as Health;

/** Fails after two minutes. */
export async function until(what: string, holds: () => unknown): Promise<void> {
  for (const end = Date.now() + 120_000; !(await holds()); await sleep(20)) {
    if (Date.now() > end) throw new Error(`Gave up waiting until ${what}`);
  }
}
