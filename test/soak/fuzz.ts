/** Sends malformed and out-of-order input to everything that the host serves, beside a table that must not notice. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { WebSocket } from "ws";
import { z } from "zod";
import { BORROW_PATH } from "../../src-main/bots/outside-seats";
import { AI_SERVICE_PATH, serviceMessageSchema } from "../../src-shared/protocol/ai-service";
import { clientMessageSchema } from "../../src-shared/protocol/client";
import { replySchema } from "../../src-shared/protocol/mjai-action";
import type { ServerMessage, StateMessage } from "../../src-shared/protocol/server";
import { type TestHost, startTestHost } from "../kit/host";
import { dice } from "../kit/play";
import { ONE_ADDRESS_FOR_ALL } from "../kit/served";
import { createBotToken, fitting, pathOf } from "../kit/surface";
import { Examples } from "./examples";
import type { SoakOptions } from "./soak";

const SECRET = "s3cret";
const BATCH = 8;
const BODY_KEYS = ["name", "seats", "games", "seed", "folder", "open", "title", "api_key", "dialect", "replay", "seat"];
const ENV = {
  ...ONE_ADDRESS_FOR_ALL,
  TENBOU_AI_SHARED_SECRET: SECRET,
  TENBOU_AI_DECISION_TIMEOUT: "0.05",
  TENBOU_MESSAGE_BURST: "1000000",
  TENBOU_MAX_ACTIVE_GAMES: "12",
  TENBOU_ABANDONED_GAME_TIMEOUT: "0.1",
};

/** Sends a batch, and waits until the host has read it. */
type Nuisance = () => Promise<unknown>;

interface Target {
  token: string;
  schema: z.ZodTypeAny;
  /** Sound messages, in this order, which lead to the states that chance would rarely reach. */
  openings?: object[][];
}

/** The parts of any endpoint's frames that a nuisance can turn against the host. */
interface Heard {
  key?: string;
  token?: string;
  player_id?: string;
  request_id?: unknown;
  possible_actions?: object[];
  observation?: { legal_actions?: object[] };
  lobby?: { code: string };
  game?: { request: Heard | null; replay_id: string | null };
}

class Fuzzer {
  readonly faults: string[] = [];
  readonly reached = new Set<string>();

  constructor(
    private readonly host: TestHost,
    private readonly examples: Examples,
  ) {}

  onSocket(path: string, { token, schema, openings = [] }: Target): Nuisance {
    const { examples, host } = this;
    let socket: WebSocket | undefined;
    let reply: object | undefined;
    return async () => {
      if (examples.roll(200) === 0) socket?.terminate();
      if (socket?.readyState !== WebSocket.OPEN) {
        const query = new URLSearchParams({ bot: examples.text(), seat: examples.text() });
        socket = new WebSocket(`${host.url.replace("http", "ws")}${path}?${query}`, {
          headers: { Authorization: `Bearer ${token}` },
        });
        socket.on("message", (data) => {
          reply = this.hear(path, data.toString()) ?? reply;
        });
        await once(
          socket.on("error", () => {}),
          "open",
        );
      }
      const opening = examples.roll(10) === 0 ? examples.pick([[], ...openings]) : [];
      for (const message of opening) socket.send(JSON.stringify(message));
      for (let sent = 0; sent < BATCH; sent++)
        socket.send(examples.frame(reply && examples.roll(3) === 0 ? reply : examples.fitting(schema)));
      socket.ping();
      await firstOf(socket, "pong", "close");
    };
  }

  onRoutes(tokens: string[]): Nuisance {
    const { examples, host } = this;
    const call = async () => {
      const { method, path } = examples.pick(host.surface.routes);
      const fill = (_: string, pattern: string) => fitting(pattern, examples.text());
      const query = new URLSearchParams([
        [examples.pick(["limit", "after", "player", "name", "since"]), examples.text()],
      ]);
      const json = JSON.stringify(Object.fromEntries(BODY_KEYS.map((key) => [key, examples.inert()])));
      const body = examples.pick([json, json.slice(0, examples.roll(json.length)), JSON.stringify(examples.inert())]);
      const url = `${host.url}${pathOf(path, fill)}?${query}`;
      const headers = { Authorization: `Bearer ${examples.pick(tokens)}` };
      const response = await fetch(url, { method, headers, body: method === "GET" ? undefined : body });
      if (response.status === 500) this.faults.push(`${method} ${url} ${body}`);
      // One route streams without end.
      await (response.ok ? response.body?.cancel() : response.text());
    };
    return () => Promise.all(Array.from({ length: BATCH }, call));
  }

  /** Lines straight onto a TCP port. */
  onPort(port: number, firstLines: string[]): Nuisance {
    const { examples } = this;
    return async () => {
      const stream = connect({ host: "127.0.0.1", port }).on("error", () => {});
      const lines = Array.from({ length: BATCH - 1 }, () => examples.frame(examples.fitting(replySchema)));
      await firstOf(stream.resume().end([examples.pick(firstLines), ...lines].join("\r\n")), "close");
    };
  }

  /** Gives a sound reply, if the frame asks for one. */
  private hear(path: string, text: string): object | undefined {
    const { examples } = this;
    const heard: Heard = JSON.parse(text);
    if (heard.key === "host.internalError" || heard.key === "limits.gameFailed") this.faults.push(`${path} ${text}`);
    for (const word of [heard.token, heard.player_id, heard.lobby?.code, heard.game?.replay_id])
      if (word) examples.hear(word);
    const { request_id, possible_actions, observation } = heard.game?.request ?? heard;
    const actions = possible_actions ?? observation?.legal_actions;
    if (!actions) return undefined;
    this.reached.add(path);
    const action = examples.pick(actions);
    return heard.game || !possible_actions ? { type: "action", request_id, action } : { ...action, request_id };
  }
}

function firstOf(emitter: NodeJS.EventEmitter, ...events: string[]): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      for (const event of events) emitter.off(event, done);
      resolve();
    };
    for (const event of events) emitter.on(event, done);
  });
}

async function targetsOf(host: TestHost): Promise<Record<string, Target[]>> {
  const table = (ai_type: string) => [
    { type: "hello" },
    { type: "create_lobby", name: "Eve" },
    { type: "set_options", length: "single", pace: "instant", coach: true },
    ...Array(3).fill({ type: "add_ai", ai_type }),
  ];
  const start = { type: "start_game" };
  const openings = [table("dummy").slice(0, 3), [...table("dummy"), start], [...table("service"), start]];
  const botReply = z.union([replySchema, z.object({ type: z.string(), request_id: z.number() })]);
  const bot = async (name: string) => [{ token: await createBotToken(host, name), schema: botReply }];
  return {
    "/ws": Array(6).fill({ token: "", schema: clientMessageSchema, openings }),
    "/ws/validate": await bot("validated"),
    "/ws/ranked": await bot("ranked"),
    [BORROW_PATH]: [{ token: host.ownerToken, schema: botReply }],
    [AI_SERVICE_PATH]: [{ token: SECRET, schema: serviceMessageSchema }],
  };
}

/** Everyone hears of the load, and of AI services that come and go. Nothing else may reach a table that is at rest. */
function assertSameTable(frame: ServerMessage, before: StateMessage): void {
  if (frame.type === "server_status") return;
  const ai_available = frame.type === "state" && frame.lobby?.ai_available;
  assert.deepEqual(frame, { ...before, lobby: { ...before.lobby, ai_available }, events: [] });
}

export async function run({ seed, size }: SoakOptions): Promise<string> {
  const host = await startTestHost({ env: ENV, mjaiPort: 0 });
  try {
    const examples = new Examples(dice(seed));
    const fuzzer = new Fuzzer(host, examples);
    const bystanders = [await host.guest(), await host.guest()];
    const [ann, ben] = bystanders;
    await ben.join(await ann.create("Ann"), "Ben");
    ann.send(...Array(2).fill({ type: "add_ai", ai_type: "dummy" }));
    ann.send({ type: "set_options", length: "single", pace: "instant", clock: null }, { type: "start_game" });
    const [request] = await Promise.all([ann.request(), ben.next("state", ({ game }) => game)]);
    const before = bystanders.map(({ state, messages }) => ({ state, read: messages.length }));

    const targets = await targetsOf(host);
    assert.deepEqual(new Set(Object.keys(targets)), new Set(host.surface.endpoints), "Every endpoint is fuzzed");
    const nuisances = [
      ...Object.entries(targets).flatMap(([path, each]) => each.map((target) => fuzzer.onSocket(path, target))),
      fuzzer.onRoutes([host.ownerToken, host.ownerToken, (await host.guest()).welcome.token, SECRET]),
      fuzzer.onPort(host.port, ["GET //%zz HTTP/1.1\r\nHost: [\r\n", "GET /%zz HTTP/1.1\r\nHost: localhost\r\n", "\0"]),
      fuzzer.onPort(host.mjaiPort ?? 0, ['{"type":"join","name":"tcp"}', '{"type":"join","name":7}', "["]),
    ];
    let sent = 0;
    for (; sent < size; sent += BATCH) {
      // Their ids are no secret. Their code and tokens are.
      examples.hear(examples.pick(bystanders).welcome.player_id);
      await examples.pick(nuisances)();
    }

    assert.deepEqual(fuzzer.faults, []);
    assert(fuzzer.reached.has("/ws"), "The fuzzer got as far as a game");
    for (const [nth, { state, read }] of before.entries()) {
      for (const frame of bystanders[nth].messages.slice(read)) assertSameTable(frame, state);
    }
    ann.answer(request);
    await Promise.all(bystanders.map((client) => client.playOut()));
    return `${sent} messages, which got into games on ${[...fuzzer.reached].join(", ")}, caused no fault and changed no other table`;
  } finally {
    await host.close();
  }
}
