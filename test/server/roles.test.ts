/** Every role on every message, route and endpoint. The tables are checked against what the host really serves. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { type ClientMessage, aiTypeSchema, clientMessageSchema } from "../../src-shared/protocol/client";
import type { Lobby } from "../../src-shared/protocol/server";
import { TestClient } from "../kit/client";
import { FakeClock } from "../kit/clock";
import { type TestHost, startTestHost } from "../kit/host";
import { ONE_ADDRESS_FOR_ALL } from "../kit/served";
import { createBotToken, fitting, pathOf, routeName } from "../kit/surface";
import { startGame } from "../lobby/tables";

const SERVICE_SECRET = "s3cret";
const PROXIED = { "X-Forwarded-For": "192.0.2.7" };

let host: TestHost;
let botToken: string;
/** A guest, and the one game that they have played. */
let veteran: { token: string; replay: string };

beforeAll(async () => {
  const env = { ...ONE_ADDRESS_FOR_ALL, TENBOU_AI_SHARED_SECRET: SERVICE_SECRET };
  host = await startTestHost({ clock: new FakeClock(), env });
  botToken = await createBotToken(host, "robot");
  const ann = await host.guest();
  await startGame([ann]);
  veteran = { token: ann.welcome.token, replay: (await ann.playOut()).game?.replay_id ?? "" };
});
afterAll(() => host.close());

describe("messages", () => {
  /** From the least trusted. Each may send whatever those before it may. */
  const RANKS = ["stranger", "guest", "spectator", "player", "host", "owner"] as const;
  type Rule = [least: (typeof RANKS)[number], when: Lobby["status"], fields?: object];

  const MESSAGES: Record<Exclude<ClientMessage["type"], "add_ai">, Rule> = {
    hello: ["stranger", "waiting"],
    ping: ["guest", "waiting"],
    create_lobby: ["guest", "waiting", { name: "Eve" }],
    join_lobby: ["guest", "waiting", { name: "Eve", code: "NONE" }],
    play_from_here: ["owner", "waiting", { name: "Eve", position: 1, seat: 0 }],
    leave_lobby: ["spectator", "waiting"],
    chat: ["spectator", "waiting", { text: "Hello" }],
    sit: ["spectator", "waiting"],
    stand: ["player", "waiting"],
    action: ["player", "playing", { request_id: 1, action: { type: "none" } }],
    ask_coach: ["player", "playing"],
    remove_player: ["host", "waiting"],
    move_player: ["host", "waiting", { seat: 0 }],
    set_options: ["host", "waiting", { pace: "fast" }],
    start_game: ["host", "waiting"],
    pause_game: ["host", "playing"],
    continue_game: ["host", "playing"],
    let_back: ["host", "playing"],
    return_to_lobby: ["host", "finished"],
  };
  const SEAT_KINDS = { dummy: "host", rule_based: "host", service: "host", llm: "owner", bot: "owner" } as const;
  const FOR_WANT_OF_RANK = /^host\.(helloFirst|notInLobby|notSeated|onlyHost|onlyOwner|noSuchReplay)$/;

  const cases = [
    ...Object.entries(MESSAGES).map(([type, rule]) => ({ name: type, type, rule })),
    ...Object.entries(SEAT_KINDS).map(([ai_type, least]) => ({
      name: `add_ai ${ai_type}`,
      type: "add_ai",
      rule: [least, "waiting", { ai_type }] as Rule,
    })),
  ];

  /** Sends the message, and gives the keys of the errors that answer it. */
  async function errorsFor(client: TestClient, message?: object): Promise<string[]> {
    const from = client.messages.length;
    for (const frame of [...(message ? [JSON.stringify(message)] : []), "the end"]) client.socket.send(frame);
    await client.next("error", ({ key }) => key === "host.notJson");
    const keys = client.messages.slice(from).flatMap((answer) => (answer.type === "error" ? answer.key : []));
    return keys.slice(0, -1);
  }

  const claiming = async (secret: string, headers = {}) =>
    (await TestClient.connect(host.url, { headers })).hello({ token: secret, owner_token: secret });

  async function roomOf(roomHost: TestClient, status: Lobby["status"]) {
    const [player, spectator] = [await host.guest(), await host.guest()];
    const code = await roomHost.create("Ann");
    await player.join(code, "Ben");
    spectator.send({ type: "join_lobby", code, name: "Cat", watch: true });
    await spectator.next("state", ({ lobby }) => lobby);
    roomHost.send({ type: "set_options", length: "single", pace: "instant", coach: true });
    if (status !== "waiting")
      roomHost.send(...Array(2).fill({ type: "add_ai", ai_type: "dummy" }), { type: "start_game" });
    if (status === "finished") await Promise.all([roomHost.playOut(), player.playOut()]);
    for (const member of [roomHost, player, spectator]) await errorsFor(member);
    return { player, spectator };
  }

  test("every message and kind of seat has a rule", () => {
    expect(new Set(cases.map(({ type }) => type))).toEqual(new Set(clientMessageSchema.optionsMap.keys()));
    expect(new Set(Object.keys(SEAT_KINDS))).toEqual(new Set(aiTypeSchema.options));
  });

  test.each(cases)("$name", async ({ type, rule: [least, when, fields] }) => {
    // The owner's secret, through a proxy, makes a room's host and no more.
    const roomHost = await claiming(host.ownerToken, PROXIED);
    const { player, spectator } = await roomOf(roomHost, when);
    const clients = {
      stranger: [await TestClient.connect(host.url)],
      guest: [await host.guest(), await claiming(botToken), await claiming(SERVICE_SECRET)],
      spectator: [spectator],
      player: [player],
      host: [roomHost],
      owner: [await host.owner()],
    };
    await clients.owner[0].create("Owner");
    for (const client of Object.values(clients).flat()) await errorsFor(client);
    const message = { type, player_id: player.welcome.player_id, replay_id: veteran.replay, ...fields };
    const before = roomHost.state;

    for (const client of RANKS.slice(0, RANKS.indexOf(least)).flatMap((rank) => clients[rank]))
      expect(await errorsFor(client, message)).toEqual([expect.stringMatching(FOR_WANT_OF_RANK)]);
    await errorsFor(roomHost);
    expect(roomHost.state).toBe(before);
    expect((await errorsFor(clients[least][0], message)).join()).not.toMatch(FOR_WANT_OF_RANK);
    await errorsFor(clients.owner[0], { type: "leave_lobby" });
  });
});

/** Each role's headers. A room's host has no more over HTTP than any guest. */
async function bearers() {
  const as = (token: string, more = {}) => ({ Authorization: `Bearer ${token}`, ...more });
  return {
    nobody: {},
    bot: as(botToken),
    service: as(SERVICE_SECRET),
    proxiedService: as(SERVICE_SECRET, PROXIED),
    proxiedOwner: as(host.ownerToken, PROXIED),
    ownerOnAnotherSite: as(host.ownerToken, { Origin: "https://other.example" }),
    guest: as((await host.guest()).welcome.token),
    veteran: as(veteran.token),
    owner: as(host.ownerToken),
  };
}
type Role = keyof Awaited<ReturnType<typeof bearers>>;

const OWNER: Role[] = ["owner"];
const WHO_PLAYED: Role[] = ["veteran", ...OWNER];
const SESSIONS: Role[] = ["guest", ...WHO_PLAYED];
const ANYONE: Role[] = ["nobody", "bot", "service", "proxiedService", "proxiedOwner", ...SESSIONS];

async function admitted(isLetIn: (headers: Record<string, string>) => Promise<boolean>): Promise<string[]> {
  const roles = [];
  for (const [role, headers] of Object.entries(await bearers())) if (await isLetIn(headers)) roles.push(role);
  return roles;
}

test("routes", async () => {
  const ownerOnly = (...names: string[]) => Object.fromEntries(names.map((name) => [name, OWNER]));
  const ROUTES: Record<string, Role[]> = {
    "GET /health": ANYONE,
    "GET /status": ANYONE,
    "GET /api/replays": SESSIONS,
    "GET /api/statistics": SESSIONS,
    "GET /api/replays/:id": WHO_PLAYED,
    "GET /api/replays/:id/file/:format": WHO_PLAYED,
    "GET /api/replays/:id/review/:seat": WHO_PLAYED,
    "GET /api/replays/:id/report/:seat": WHO_PLAYED,
    ...ownerOnly(
      "GET /api/library",
      "POST /api/library/import",
      "POST /api/library/export",
      "PATCH /api/replays/:id",
      "GET /api/bots",
      "DELETE /api/bots",
      "POST /api/bots/tokens",
      "POST /api/bots/programs",
      "POST /api/bots/clock",
      "POST /api/lab/validation",
      "POST /api/lab/drills",
      "POST /api/lab/opinion",
      "GET /api/lab/rows",
      "GET /api/lab/rows/:row",
      "POST /api/lab/rows/:row/ask",
      "POST /api/lab/rows/:row/rerun",
      "GET /api/arena",
      "POST /api/arena",
      "GET /api/arena/:id",
      "DELETE /api/arena/:id",
      "POST /api/arena/:id/stop",
      "POST /api/arena/:id/continue",
      "GET /api/arena/:id/csv",
      "GET /api/arena/:id/pages/:page",
      "GET /api/arena/:id/games/:game",
      "GET /api/arena/:id/games/:game/review/:seat",
      "GET /api/llm",
      "POST /api/llm/personas",
      "POST /api/llm/seats/:id/key",
      "GET /api/llm/games",
      "GET /api/llm/games/:id",
      "GET /api/lan",
      "PUT /api/lan",
      "POST /api/lan/search",
      "GET /api/preferences",
      "PUT /api/preferences",
    ),
  };
  const found: Record<string, string[]> = {};
  for (const route of host.surface.routes) {
    const { method } = route;
    const url = host.url + pathOf(route.path, (_, pattern) => fitting(pattern, veteran.replay));
    found[routeName(route)] = await admitted(async (headers) => {
      // No route takes this body, so whoever is let in still changes nothing.
      const response = await fetch(url, { method, headers, body: method === "GET" ? undefined : "[" });
      if (response.ok) return response.body?.cancel().then(() => true) ?? true;
      return ![401, 403].includes(response.status) && (await response.json()).key !== "host.noSuchReplay";
    });
  }
  expect(found).toEqual(ROUTES);
});

test("socket endpoints", async () => {
  const ENDPOINTS: Record<string, Role[]> = {
    "/ws": ANYONE,
    "/ws/validate": ["bot"],
    "/ws/ranked": ["bot"],
    "/ws/borrow": OWNER,
    "/internal/ai": ["service"],
  };
  const found: Record<string, string[]> = {};
  for (const path of host.surface.endpoints) {
    found[path] = await admitted(async (headers) => {
      const socket = new WebSocket(`${host.url.replace("http", "ws")}${path}?bot=robot`, { headers });
      // Bots are turned away after the handshake, with a close that comes before any pong.
      const isLetIn = await new Promise<boolean>((resolve) => {
        socket.on("open", () => socket.ping()).on("pong", () => resolve(true));
        socket.on("error", () => {}).on("close", () => resolve(false));
      });
      socket.close();
      if (isLetIn) await new Promise((resolve) => socket.once("close", resolve));
      return isLetIn;
    });
  }
  expect(found).toEqual(ENDPOINTS);
});
