import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterEach, vi } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import type { HostOptions } from "../../src-main/host";
import type { BotsOverview, LabRow } from "../../src-shared/protocol/lab";
import type { ReplaySummary } from "../../src-shared/protocol/replays";
import { PRESETS } from "../../src-shared/rules/presets";
import { type TestHost, startTestHost } from "../kit/host";
import { type Rig, riggedSource } from "../kit/rigged";
import { type Policy, WireBot, newToken, ownerCall } from "./wire-bot";

/** Gives a function that starts hosts, which are closed after each test. */
export function useHosts() {
  const hosts: TestHost[] = [];
  afterEach(async () => {
    for (const host of hosts.splice(0)) await host.close();
  });
  return async (options?: Partial<HostOptions>) => {
    hosts.push(await startTestHost(options));
    return hosts[hosts.length - 1];
  };
}

export const rigged = (rig: Rig) => ({ tileSource: riggedSource(PRESETS.tenhou, rig) });

export async function validating(host: TestHost, policy?: Policy, name = "my-bot") {
  return new WireBot(host, "validate", await newToken(host, name), policy);
}

export const replaysOf = (host: TestHost) => ownerCall<ReplaySummary[]>(host, "/replays");
export const statusOf = async (host: Pick<TestHost, "url" | "ownerToken">, name: string) =>
  (await ownerCall<BotsOverview>(host, "/bots")).bots.find((bot) => bot.name === name);

/** Follows the Lab's log until the host closes. */
export async function labRows(host: TestHost): Promise<LabRow[]> {
  const rows: LabRow[] = [];
  const request = get(`${host.url}/api/lab/rows`, { headers: { Authorization: `Bearer ${host.ownerToken}` } });
  const [response] = await once(request, "response");
  createInterface(response)
    .on("line", (line) => rows.push(JSON.parse(line)))
    .on("error", () => {});
  return rows;
}

/** `vi.waitFor`, with the patience that a loaded machine needs. */
export const eventually = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

const quoted = (path: string) => `'${path}'`;
/** The command for one of the styles of program.js. */
export const program = (style: string) =>
  `${quoted(process.execPath)} ${quoted(join(ROOT, "test/bots/program.js"))} ${style}`;
