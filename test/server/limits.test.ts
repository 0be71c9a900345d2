import { once } from "node:events";
import { connect } from "node:net";
import { expect, test, vi } from "vitest";
import { readSettings } from "../../src-main/server/settings";
import { TokenBucket } from "../../src-main/server/token-bucket";
import { TestClient } from "../kit/client";
import { FakeClock } from "../kit/clock";
import { health, until } from "../kit/served";
import { hostForTest, startGame } from "../lobby/tables";

const hostWith = (env: NodeJS.ProcessEnv) => hostForTest({ env });
const from = (url: string, address: string) => TestClient.connect(url, { headers: { "X-Forwarded-For": address } });
const codes = (client: TestClient) =>
  client.messages.flatMap((message) => (message.type === "error" && message.code) || []);

async function expectFull(client: TestClient): Promise<void> {
  expect([await client.closed, codes(client)]).toEqual([1013, ["busy"]]);
}

test("a connection past either limit is told busy and closed with 1013, and a place that is freed is given again", async () => {
  const limits = { TENBOU_MAX_CONNECTIONS: "3", TENBOU_MAX_CONNECTIONS_PER_IP: "2" };
  const host = await hostWith({ ...limits, TENBOU_TRUSTED_PROXIES: "127.0.0.1" });
  const [first] = [await from(host.url, "192.0.2.1"), await from(host.url, "192.0.2.1")];
  // Only the last address is the proxy's word.
  await expectFull(await from(host.url, "192.0.2.9, 192.0.2.1"));
  await (await from(host.url, "192.0.2.2")).hello();
  await expectFull(await from(host.url, "192.0.2.3"));
  await first.close();
  await until("the place is free", async () => (await health(host)).connections === 2);
  await (await from(host.url, "192.0.2.1")).hello();
});

test("a full host lets a player back to their running game, and nobody else", async () => {
  const host = await hostWith({ TENBOU_MAX_CONNECTIONS: "1" });
  const ann = await host.guest();
  await startGame([ann]);
  const request = await ann.request();
  await ann.close();
  await until("the place is free", async () => (await health(host)).connections === 0);
  const ben = await host.guest();
  const twin = await TestClient.connect(host.url);
  twin.send({ type: "hello", token: ben.welcome.token });
  await expectFull(twin);
  expect((await host.guest(ann.welcome.token)).state.game?.request?.request_id).toBe(request.request_id);
});

test("a forwarded address counts for nothing unless the proxy is trusted", async () => {
  const { url } = await hostWith({ TENBOU_MAX_CONNECTIONS_PER_IP: "1" });
  await from(url, "192.0.2.1");
  await expectFull(await from(url, "192.0.2.2"));
});

test("by default fifty messages a second pass for good", () => {
  const { TENBOU_MESSAGES_PER_SECOND, TENBOU_MESSAGE_BURST } = readSettings({});
  const clock = new FakeClock();
  const bucket = new TokenBucket(clock, TENBOU_MESSAGES_PER_SECOND, TENBOU_MESSAGE_BURST);
  let refused = 0;
  for (let message = 0; message < 50 * 3600; message++, clock.advance(20)) if (!bucket.take()) refused++;
  expect(refused).toBe(0);
});

test("a burst is told to slow down, and a flood is closed with 1008", async () => {
  const client = await (await hostForTest()).guest();
  client.send(...Array(400).fill({ type: "sit" }));
  expect((await client.next("error", ({ code }) => code)).message).toBe("Too many messages, slow down.");
  expect(client.socket.readyState).toBe(client.socket.OPEN);
  client.send(...Array(3000).fill({ type: "sit" }));
  expect(await client.closed).toBe(1008);
});

test("a flood of pings is a flood too", async () => {
  const client = await (await hostForTest()).guest();
  for (let ping = 0; ping < 3000; ping++) client.socket.ping();
  expect(await client.closed).toBe(1008);
});

test("a player who answers instantly is never limited", async () => {
  const ann = await (await hostWith({ TENBOU_MESSAGES_PER_SECOND: "1", TENBOU_MESSAGE_BURST: "10" })).guest();
  await startGame([ann], { length: "east" });
  await ann.playOut();
  expect(codes(ann)).toEqual([]);
});

test("rooms are limited by address, whatever the session, except for the owner", async () => {
  const host = await hostWith({ TENBOU_LOBBIES_PER_MINUTE: "2" });
  for (const name of ["Ann", "Ben"]) await (await host.guest()).create(name);
  const cat = await host.guest();
  expect(await cat.refusal({ type: "create_lobby", name: "Cat" })).toMatch("creating lobbies too quickly");
  expect(codes(cat)).toEqual(["rate_limited"]);
  await (await host.owner()).create("Owner");
});

test("after too many wrong codes even the right one must wait, while right codes cost nothing", async () => {
  const host = await hostWith({ TENBOU_WRONG_CODES_PER_MINUTE: "2" });
  const code = await (await host.guest()).create("Ann");
  for (const name of ["Ben", "Cat"]) await (await host.guest()).join(code, name);
  const dan = await host.guest();
  for (const guess of ["AAAA", "BBBB", code]) await dan.refusal({ type: "join_lobby", code: guess, name: "Dan" });
  expect(codes(dan)).toEqual(["rate_limited"]);
});

test("new sessions and HTTP requests are limited by address, and a known session is always let back", async () => {
  const host = await hostWith({ TENBOU_SESSIONS_PER_MINUTE: "1", TENBOU_REQUESTS_PER_MINUTE: "1" });
  const { token } = (await host.guest()).welcome;
  expect(await (await TestClient.connect(host.url)).refusal({ type: "hello" })).toMatch("Too many new players");
  expect((await host.guest(token)).welcome.token).toBe(token);
  const statuses = [];
  for (const bearer of [token, token, host.ownerToken]) statuses.push((await host.get("/health", bearer)).status);
  expect(statuses).toEqual([200, 429, 200]);
});

test("a socket that never says hello is closed, as is a connection that never makes a request", async () => {
  const host = await hostWith({ TENBOU_HELLO_TIMEOUT: "1" });
  const polite = await host.guest();
  const silent = connect({ host: "127.0.0.1", port: host.port }).resume();
  const [code] = await Promise.all([(await TestClient.connect(host.url)).closed, once(silent, "close")]);
  expect(code).toBe(1008);
  await polite.create("Ann");
});

test("a socket that has silently died is found by ping, and its person shows as away", async () => {
  const host = await hostWith({ TENBOU_PING_INTERVAL: "0.5" });
  const [ann, ben] = [await host.guest(), await host.guest()];
  await ben.join(await ann.create("Ann"), "Ben");
  ben.socket.pause();
  await ann.next("state", ({ lobby }) => lobby?.players[1]?.connected === false);
});

test("a spectator who never reads is cut off, and the game goes on", async () => {
  const host = await hostWith({ TENBOU_MAX_UNSENT_BYTES: "100000" });
  const mute = await host.guest();
  mute.socket.pause();
  mute.send({ type: "create_lobby", name: "Mute" }, { type: "stand" }, { type: "set_options", pace: "instant" });
  mute.send(...Array(4).fill({ type: "add_ai", ai_type: "dummy" }));
  // The system's own buffers take a few games to fill.
  await until("the socket is cut", async () => {
    mute.send({ type: "return_to_lobby" }, { type: "start_game" });
    await until("the game is over", () => host.runningGames() === 0);
    return (await health(host)).connections === 0;
  });
  expect((await (await host.get("/api/replays")).json()).length).toBeGreaterThan(0);
});

test("an abandoned room goes, and an abandoned game is played out and saved", async () => {
  const host = await hostWith({ TENBOU_ABANDONED_LOBBY_TIMEOUT: "0.01", TENBOU_ABANDONED_GAME_TIMEOUT: "0.6" });
  const [ann, ben, cat] = [await host.guest(), await host.guest(), await host.guest()];
  await startGame([ann]);
  await ann.request();
  const [abandoned, attended] = [await ben.create("Ben"), await cat.create("Cat")];
  await ben.close();
  await ann.close();
  await vi.waitFor(() => expect(host.runningGames()).toBe(0), 30_000);
  expect(await (await host.get("/api/replays", ann.welcome.token)).json()).toMatchObject([{ you: 0 }]);
  const back = await host.guest(ben.welcome.token);
  expect(await back.refusal({ type: "join_lobby", code: abandoned, name: "Ben" })).toMatch("does not exist");
  await back.join(attended, "Ben");
});

test.each([
  ["TENBOU_MAX_ACTIVE_GAMES", "many"],
  ["TENBOU_AI_DECISION_TIMEOUT", "-1"],
  ["TENBOU_TRUSTED_PROXIES", "my-proxy"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} is not valid`);
});
