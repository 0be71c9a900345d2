/** The files in deploy/, with only their ports and paths changed. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { get } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { TestClient } from "../kit/client";
import { type TestHost, startTestHost, tempDir } from "../kit/host";
import { until } from "../kit/served";
import { startGame } from "../lobby/tables";

const SITE = "mahjong.example.org";
const NGINX = "/usr/sbin/nginx";
const canRun = process.env.CI === "true" || !spawnSync(NGINX, ["-v"]).error;

const deployed = (file: string) => readFileSync(join(ROOT, "deploy", file), "utf8");

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

function configure(folder: string, port: number, host: TestHost): string {
  const keyFiles = ["-keyout", join(folder, "privkey.pem"), "-out", join(folder, "fullchain.pem")];
  const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${SITE}`;
  execFileSync("openssl", [...request.split(" "), ...keyFiles], { stdio: "ignore" });
  const site = deployed("nginx.conf")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("http://127.0.0.1:8470", host.url)
    .replaceAll(`/etc/letsencrypt/live/${SITE}`, folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const path = join(folder, "nginx.conf");
  const main = "daemon off; master_process off; pid nginx.pid; events {}";
  writeFileSync(path, `${main} http { access_log off; ${scratch.join(" ")}\n${site}}`);
  return path;
}

describe.skipIf(!canRun)("behind nginx", () => {
  let host: TestHost;
  let url: string;
  let trust: { ca: Buffer; servername: string };
  let stop: () => Promise<void>;

  const visit = (headers: object = {}, localAddress = "127.0.0.1") => ({
    ...trust,
    localAddress,
    headers: { Host: SITE, Origin: `https://${SITE}`, ...headers },
  });
  const status = async (path: string, headers?: object) => {
    const [response] = (await once(get(url + path, visit(headers)), "response")) as [IncomingMessage];
    return response.resume().statusCode;
  };

  beforeAll(async () => {
    const unit = [...deployed("tenbou.service").matchAll(/^Environment=(\w+)=(.*)$/gm)];
    const env = Object.fromEntries(unit.map(([, name, value]) => [name, value]));
    host = await startTestHost({ env: { ...env, TENBOU_LOBBIES_PER_MINUTE: "1", TENBOU_AI_SHARED_SECRET: "s3cret" } });
    const [folder, port] = [tempDir(), await freePort()];
    const nginx = spawn(NGINX, ["-p", folder, "-e", "stderr", "-c", configure(folder, port, host)], {
      stdio: "inherit",
    });
    const exited = once(nginx, "exit");
    stop = async () => {
      nginx.kill();
      await Promise.all([exited, host.close()]);
      rmSync(folder, { recursive: true });
    };
    url = `https://127.0.0.1:${port}`;
    trust = { ca: readFileSync(join(folder, "fullchain.pem")), servername: SITE };
    await until("nginx answers", () => status("/health").catch(() => false));
  });
  afterAll(() => stop());

  test("a game is played through it", async () => {
    const ann = await (await TestClient.connect(url, visit())).hello();
    await startGame([ann]);
    const { game } = await ann.playOut();
    expect(await status(`/api/replays/${game?.replay_id}`, { Authorization: `Bearer ${ann.welcome.token}` })).toBe(200);
  });

  test("each visitor has their own limits, whatever address they claim", async () => {
    const from = async (address: string, claimed: string) =>
      (await TestClient.connect(url, visit({ "X-Forwarded-For": claimed }, address))).hello();
    await (await from("127.0.0.2", "192.0.2.1")).create("Ann");
    await (await from("127.0.0.3", "192.0.2.1")).create("Ben");
    const again = await from("127.0.0.2", "192.0.2.2");
    expect(await again.refusal({ type: "create_lobby", name: "Ann" })).toMatch("too quickly");
  });

  test("the owner's secret, AI services and other sites do not get through", async () => {
    const client = await (await TestClient.connect(url, visit())).hello({ owner_token: host.ownerToken });
    expect(client.welcome.is_owner).toBe(false);
    expect(await status("/api/arena", { Authorization: `Bearer ${host.ownerToken}` })).toBe(401);
    expect(await status("/internal/ai", { Authorization: "Bearer s3cret" })).toBe(404);
    expect(await status("/health", { Origin: "https://other.example" })).toBe(403);
  });
});
