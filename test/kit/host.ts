import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Host, type HostOptions, startHost } from "../../src-main/host";
import { TestClient } from "./client";

export interface TestHost extends Host {
  dataDir: string;
  /** The page, as the owner. */
  ownerLink: string;
  /** A client that has said hello, with a new session unless it has a token. */
  guest(token?: string): Promise<TestClient>;
  owner(): Promise<TestClient>;
  /** A GET as the owner, or with another token. */
  get(path: string, token?: string): Promise<Response>;
}

/** Other work on the machine must not make a test's host refuse games. */
export const IDLE = { lagMs: 0, cpu: 0, throttled: 0 };

export const tempDir = (): string => mkdtempSync(join(tmpdir(), "tenbou-test-"));

/** A real host on a free port of loopback. Unless it is given a data folder, it has one that `close` removes. */
export async function startTestHost(options: Partial<HostOptions> = {}): Promise<TestHost> {
  const { dataDir = tempDir(), webRoot = fileURLToPath(new URL("../../dist/web", import.meta.url)) } = options;
  const host = await startHost({
    port: 0,
    load: () => IDLE,
    ...options,
    env: { TENBOU_LOG_LEVEL: "error", ...options.env },
    dataDir,
    webRoot,
  });
  return {
    ...host,
    dataDir,
    ownerLink: `${host.url}/#owner=${host.ownerToken}`,
    guest: async (token) => (await TestClient.connect(host.url)).hello({ token }),
    owner: async () => (await TestClient.connect(host.url)).hello({ owner_token: host.ownerToken }),
    get: (path, token = host.ownerToken) => fetch(host.url + path, { headers: { Authorization: `Bearer ${token}` } }),
    async close() {
      await host.close();
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
