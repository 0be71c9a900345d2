import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { type IncomingMessage, type OutgoingHttpHeaders, get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Host } from "../../src-main/host";
import { isLocal } from "../../src-main/server/access";
import { MAX_FRAME_BYTES } from "../../src-shared/protocol/client";
import { TestClient } from "../kit/client";
import { tempDir } from "../kit/host";
import { hostForTest } from "../lobby/tables";

/** `fetch` would tidy the path and replace `Host`. */
async function rawGet({ port }: Host, path: string, headers: OutgoingHttpHeaders = {}) {
  const [response] = (await once(get({ host: "127.0.0.1", port, path, headers }), "response")) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test("other sites and other names for this machine are refused", async () => {
  const host = await hostForTest();
  expect((await rawGet(host, "/health", { Host: "rebound.example" })).status).toBe(403);
  expect((await rawGet(host, "/health", { Host: `localhost:${host.port}` })).status).toBe(200);
  for (const origin of ["http://other.example", "http://127.0.0.1:1", "null"]) {
    expect((await rawGet(host, "/health", { Origin: origin })).status).toBe(403);
    await expect(TestClient.connect(host.url, { origin })).rejects.toThrow("403");
  }
  await expect(TestClient.connect(host.url, { origin: host.url })).resolves.toBeDefined();
  await expect(TestClient.connect(`${host.url}/elsewhere`)).rejects.toThrow("404");
});

test("TENBOU_ALLOWED_ORIGINS lets a proxy's address in, and must hold addresses", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("TENBOU_ALLOWED_ORIGINS", "https://club.example");
  const headers = { Host: "club.example", Origin: "https://club.example" };
  expect((await rawGet(await hostForTest(), "/health", headers)).status).toBe(200);
  vi.stubEnv("TENBOU_ALLOWED_ORIGINS", "club");
  await expect(hostForTest()).rejects.toThrow("TENBOU_ALLOWED_ORIGINS is not valid");
});

test("the owner's token counts only straight from this machine", async () => {
  const host = await hostForTest();
  expect((await host.owner()).welcome.is_owner).toBe(true);

  const headers = { "X-Forwarded-For": "192.0.2.7" };
  const forwarded = await (await TestClient.connect(host.url, { headers })).hello({ owner_token: host.ownerToken });
  expect(forwarded.welcome.is_owner).toBe(false);
  expect((await forwarded.next("error")).key).toBe("host.ownerNotLocal");
  expect((await rawGet(host, "/api/replays", { ...headers, Authorization: `Bearer ${host.ownerToken}` })).status).toBe(
    401,
  );

  const guessing = await (await TestClient.connect(host.url)).hello({ owner_token: "guess" });
  expect(guessing.welcome.is_owner).toBe(false);
  const addresses = ["127.0.0.1", "::1", "::ffff:127.0.0.1", "192.168.1.20", "::ffff:10.127.0.1", "::1:2"];
  expect(addresses.filter((remoteAddress) => isLocal({ headers: {}, socket: { remoteAddress } }))).toEqual(
    addresses.slice(0, 3),
  );
});

test("a bad message gets an error and the connection stays open, but a frame over 64 KB closes it", async () => {
  const client = await TestClient.connect((await hostForTest()).url);
  expect(await client.refusal({ type: "start_game" })).toBe("Send 'hello' first");
  await client.hello();
  const named = (name: unknown) => ({ type: "create_lobby", name });
  for (const message of [null, [], { type: "constructor" }, named(" "), named("x".repeat(21)), named(7)]) {
    expect(await client.refusal(message)).toMatch(/^Invalid message: /);
  }
  for (const frame of ["{", Buffer.from("{}"), " ".repeat(MAX_FRAME_BYTES)]) {
    client.socket.send(frame);
    expect((await client.next("error")).key).toBe("host.notJson");
  }
  await client.create("<b>$t(host.full)</b>");
  client.socket.send(" ".repeat(MAX_FRAME_BYTES + 1));
  expect(await client.closed).toBe(1009);
});

test("the page is served compressed and under a content policy, on every address of the app", async () => {
  const folder = tempDir();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const webRoot = join(folder, "web");
  mkdirSync(webRoot);
  writeFileSync(join(webRoot, "index.html"), "page");
  writeFileSync(join(webRoot, "app.js"), "script");
  writeFileSync(join(webRoot, "app.js.gz"), gzipSync("script"));
  writeFileSync(join(folder, "web-notes.txt"), "private");
  const host = await hostForTest({ webRoot });

  const page = await rawGet(host, "/join/K7M2QX", { Range: "bytes=3-1" });
  expect(page).toMatchObject({ status: 200, body: "page" });
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'none'.* ws:\/\/127\.0\.0\.1:\d+$/);
  expect((await rawGet(host, "/app.js", { "Accept-Encoding": "gzip" })).headers["content-encoding"]).toBe("gzip");
  for (const path of ["/missing.js", "/../web-notes.txt", "/%2e%2e/web-notes.txt", "/api/nothing"]) {
    expect((await rawGet(host, path)).status).toBe(404);
  }
  expect((await fetch(`${host.url}/health`, { method: "POST" })).status).toBe(405);
  expect(await (await host.get("/health")).json()).toMatchObject({ status: "ok", running_games: 0 });
});
