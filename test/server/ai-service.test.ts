import { once } from "node:events";
import { rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { AiBridge } from "../../src-main/ai-service/bridge";
import { readFrame } from "../../src-main/ai-service/frame";
import { FAILURES_TO_PAUSE, Instance, type InstanceOptions } from "../../src-main/ai-service/instance";
import { AGENT, CHEAP_AGENT, Thinker } from "../../src-main/ai-service/thinker";
import { type DecideMessage, decideSchema, serviceMessageSchema } from "../../src-shared/protocol/ai-service";
import { PRESETS } from "../../src-shared/rules/presets";
import { type Action, HORA, PASS, REACH } from "../../src-shared/table/actions";
import { emptyTable } from "../../src-shared/table/state";
import type { TestClient } from "../kit/client";
import { FakeClock } from "../kit/clock";
import { startTestHost, tempDir } from "../kit/host";
import { spawnTenbou, until } from "../kit/served";
import { hostForTest } from "../lobby/tables";

const ENV = { TENBOU_AI_SHARED_SECRET: "s3cret", TENBOU_LOG_LEVEL: "error" };
const VIEW = { player: 0, rules: PRESETS.tenhou, table: emptyTable([0, 0, 0, 0]), legal_actions: [HORA, REACH, PASS] };
const REFERENCE = PASS;

/** A service that answers when the test does. */
function scripted(socket: WebSocket) {
  const requests: DecideMessage[] = [];
  socket.on("message", (data) => requests.push(decideSchema.parse(JSON.parse(data.toString()))));
  const answer = async (nth: number, body: object) => {
    await until("the request has come", () => requests[nth]);
    socket.send(JSON.stringify({ type: "action", request_id: requests[nth].request_id, ...body }));
  };
  return { socket, requests, answer };
}

describe("the host's end", () => {
  async function bridgeTo(count: number, options: Partial<InstanceOptions> = {}) {
    const clock = new FakeClock();
    const usual = { clock, log: pino({ level: "silent" }), timeoutMs: 5000, maxInflight: 8, pauseMs: 60_000 };
    const bridge = new AiBridge(() => REFERENCE, { ...usual, ...options });
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket) => {
      const instance = bridge.attach(socket);
      socket.on("message", (data) => {
        const message = readFrame(data, serviceMessageSchema);
        if (message && message.type !== "hello") instance.receive(message);
      });
    });
    await once(server, "listening");
    const services: ReturnType<typeof scripted>[] = [];
    while (services.length < count) {
      const socket = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
      services.push(scripted(socket));
      await once(socket, "open");
    }
    onTestFinished(() => {
      for (const { socket } of services) socket.terminate();
      server.close();
    });
    return { clock, services, decide: () => bridge.decide(VIEW) };
  }

  test("requests go round the services, which may answer in any order", async () => {
    const { services, decide } = await bridgeTo(2);
    const decisions = [decide(), decide(), decide()];
    await services[0].answer(1, { action: REACH });
    await services[1].answer(0, { action: REACH });
    await services[0].answer(0, { action: HORA });
    expect(await Promise.all(decisions)).toEqual([HORA, REACH, REACH]);
    expect(services[0].requests[0]).toMatchObject({ timeout: 5, observation: VIEW });
  });

  test("an error, an illegal move, silence and a lost connection each play the reference move", async () => {
    const { clock, services, decide } = await bridgeTo(1);
    const [service] = services;
    const refused = [decide(), decide()];
    await service.answer(0, { type: "error", message: "overloaded" });
    await service.answer(1, { action: { type: "kita" } });
    expect(await Promise.all(refused)).toEqual([REFERENCE, REFERENCE]);
    const ignored = decide();
    clock.advance(5000);
    expect(await ignored).toBe(REFERENCE);
    const cut = decide();
    service.socket.terminate();
    expect([await cut, await decide(), clock.pending]).toEqual([REFERENCE, REFERENCE, 0]);
  });

  test("a service with too many unanswered requests is not asked", async () => {
    const { services, decide } = await bridgeTo(1, { maxInflight: 2 });
    const [first] = [decide(), decide()];
    expect(await decide()).toBe(REFERENCE);
    await services[0].answer(0, { action: HORA });
    await first;
    const next = decide();
    await services[0].answer(2, { action: REACH });
    expect(await next).toBe(REACH);
  });

  test("a service that keeps failing is paused, then tried with one request", async () => {
    const { clock, services, decide } = await bridgeTo(1);
    const ignored = Array.from({ length: FAILURES_TO_PAUSE }, decide);
    clock.advance(5000);
    await Promise.all(ignored);
    expect(await decide()).toBe(REFERENCE);

    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    const trial = decide();
    expect(await decide()).toBe(REFERENCE);
    await services[0].answer(FAILURES_TO_PAUSE, { action: HORA });
    expect(await trial).toBe(HORA);
  });
});

describe("the service's end", () => {
  function thinkerWith(queue: number) {
    const clock = new FakeClock();
    const thinking: (() => void)[] = [];
    const decide = () => new Promise<Action>((resolve) => thinking.push(() => resolve(HORA)));
    const thinker = new Thinker({ decide, clock, workers: 1, queue });
    const ask = async (timeout = 5) => {
      const observation = { player: 0, legal_actions: [HORA] as [Action] };
      const answer = await thinker.answer({ type: "decide", request_id: "1", timeout, observation });
      return answer.type === "action" ? answer.agent : answer.message;
    };
    const finishAfter = async (ms: number) => {
      await until("it thinks", () => thinking.length);
      clock.advance(ms);
      thinking.shift()?.();
    };
    return { ask, finishAfter };
  }

  test("it refuses past its queue, drops what has expired, and thinks less while others wait", async () => {
    const { ask, finishAfter } = thinkerWith(3);
    const answers = [ask(), ask(0.05), ask(), ask(), ask()];
    for (const ms of [100, 1, 1]) await finishAfter(ms);
    expect(await Promise.all(answers)).toEqual([AGENT, "expired", CHEAP_AGENT, AGENT, "overloaded"]);
  });

  test("it thinks less while it is slow, and fully again once it is not", async () => {
    const { ask, finishAfter } = thinkerWith(0);
    const agents = [];
    for (const ms of [8000, 0, 0, 0]) agents.push((await Promise.all([ask(), finishAfter(ms)]))[0]);
    expect(agents).toEqual([AGENT, CHEAP_AGENT, CHEAP_AGENT, AGENT]);
  });
});

describe("through a host", () => {
  async function open(url: string, headers: Record<string, string>) {
    const socket = new WebSocket(`${url.replace("http", "ws")}/internal/ai`, { headers });
    await once(socket, "open");
    return socket;
  }

  function startWithServices(ann: TestClient): void {
    ann.send(...Array(3).fill({ type: "add_ai", ai_type: "service" }));
    ann.send({ type: "set_options", length: "single", pace: "instant" }, { type: "start_game" });
  }

  test("the endpoint is off without a secret, and refuses a wrong one and forwarded requests", async () => {
    const right = { Authorization: "Bearer s3cret" };
    await expect(open((await hostForTest()).url, right)).rejects.toThrow("404");
    const { url } = await hostForTest({ env: ENV });
    await expect(open(url, {})).rejects.toThrow("401");
    await expect(open(url, { Authorization: "Bearer guess" })).rejects.toThrow("401");
    await expect(open(url, { ...right, "X-Forwarded-For": "192.0.2.1" })).rejects.toThrow("403");
  });

  test("a service's moves are the ones played, it sees one hand only, and rooms know when it is there", async () => {
    const host = await hostForTest({ env: ENV });
    const ann = await host.guest();
    await ann.create("Ann");
    const { socket, requests, answer } = scripted(await open(host.url, { Authorization: "Bearer s3cret" }));
    await ann.next("state", ({ lobby }) => lobby?.ai_available);
    socket.on("message", () =>
      answer(requests.length - 1, { action: requests.at(-1)?.observation.legal_actions.at(-1) }),
    );
    startWithServices(ann);
    await ann.playOut();
    const discards = ann.messages.flatMap((message) => (message.type === "state" ? message.events : []));
    expect(discards.filter((event) => event.type === "dahai" && event.actor > 0 && !event.tsumogiri)).toEqual([]);
    const { player, table } = requests[0].observation as unknown as typeof VIEW;
    expect(table.players.map(({ hand }) => hand.hidden === 0)).toEqual([0, 1, 2, 3].map((seat) => seat === player));
    socket.close();
    await ann.next("state", ({ lobby }) => !lobby?.ai_available);
  });

  test("tenbou ai-service decides, reconnects after the host restarts, and names a wrong secret", async () => {
    const dataDir = tempDir();
    onTestFinished(() => rmSync(dataDir, { recursive: true }));
    const first = await startTestHost({ dataDir, env: ENV });
    const args = ["ai-service", "--url", first.url, "--workers", "1"];
    const wrong = spawnTenbou(args, { TENBOU_AI_SHARED_SECRET: "guess" });
    expect(await once(wrong.child, "exit")).toEqual([1, null]);
    const service = spawnTenbou(args, ENV);
    onTestFinished(() => void service.child.kill("SIGKILL"));
    await service.lines.next();
    await first.close();

    const answers = vi.spyOn(Instance.prototype, "receive");
    const host = await startTestHost({ dataDir, port: first.port, env: ENV });
    await service.lines.next();
    const ann = await host.guest();
    await ann.create("Ann");
    startWithServices(ann);
    await ann.playOut();
    expect(new Set(answers.mock.calls.map(([{ type }]) => type))).toEqual(new Set(["action"]));
    await host.close();
    expect(await service.stop()).toBe(0);
  });
});
