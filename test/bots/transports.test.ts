import { connect } from "node:net";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { describe, expect, test } from "vitest";
import { Mortal } from "../../src-main/bots/dialects/mortal";
import { wordsOfCommand } from "../../src-main/bots/lines/program-line";
import { TcpLine } from "../../src-main/bots/lines/stream-line";
import { seededSource } from "../../src-main/engine/seeded-source";
import type { RowDetail } from "../../src-shared/protocol/lab";
import { PRESETS } from "../../src-shared/rules/presets";
import { PASS, discardAction } from "../../src-shared/table/actions";
import { FakeClock } from "../kit/clock";
import type { TestHost } from "../kit/host";
import { eventually, labRows, program, replaysOf, statusOf, useHosts } from "./hosts";
import { newToken, ownerCall } from "./wire-bot";

const startHost = useHosts();

interface Event {
  type: string;
  [field: string]: unknown;
}

/** It answers every line, takes whatever it is offered, and knows its hand only as well as gimite's samples do. */
async function playMjsonp(port: number, name: string): Promise<Event[]> {
  const socket = connect(port, "127.0.0.1").setNoDelay();
  const events: Event[] = [];
  let [seat, hand] = [0, [] as string[]];
  const replyTo = ({ type, ...event }: Event): object => {
    if (type === "hello") return { type: "join", name, room: "default" };
    if (type === "start_game") seat = event.id as number;
    if (type === "start_kyoku") hand = [...(event.tehais as string[][])[seat]];
    if (event.actor === seat && type === "tsumo") hand.push(event.pai as string);
    const spent = type === "dahai" || type === "kakan" ? [event.pai] : (event.consumed as string[]) ?? [];
    if (event.actor === seat) for (const tile of spent) hand.splice(hand.indexOf(tile as string), 1);
    const [offer] = (event.possible_actions as object[]) ?? [];
    const kept = event.cannot_dahai as string[] | undefined;
    if (offer || !(kept || (type === "tsumo" && event.actor === seat))) return offer ?? { type: "none" };
    return { type: "dahai", actor: seat, pai: hand.findLast((tile) => !kept?.includes(tile)) };
  };
  for await (const line of createInterface(socket)) {
    events.push(JSON.parse(line));
    if (events[events.length - 1].type === "end_game") break;
    socket.write(`${JSON.stringify(replyTo(events[events.length - 1]))}\n`);
  }
  socket.destroy();
  return events;
}

describe("mjsonp", () => {
  test("four clients under one name play a game, and none passes for the bot that has that name's token", async () => {
    const host = await startHost({ mjaiPort: 0, tileSource: seededSource("mjsonp", PRESETS.tenhou) });
    await newToken(host, "twin");
    const rows = await labRows(host);
    const [events] = await Promise.all([1, 2, 3, 4].map(() => playMjsonp(host.mjaiPort ?? 0, "twin")));
    expect(events[0]).toEqual({ type: "hello", protocol: "mjsonp", protocol_version: 3 });
    expect((events[1].names as string[]).toSorted()).toEqual(["twin-2", "twin-3", "twin-4", "twin-5"]);
    const fieldsOf = (type: string) =>
      Object.keys(events.find((event) => event.type === type) ?? {})
        .sort()
        .join(" ");
    expect(fieldsOf("hora")).toBe(
      "actor deltas fan fu hora_points hora_tehais pai scores target type uradora_markers yakus",
    );
    expect(fieldsOf("ryukyoku")).toBe("deltas reason scores tehais tenpais type");
    expect([fieldsOf("request_action"), fieldsOf("action_ack")]).toEqual(["", ""]);
    await eventually(async () => expect(await replaysOf(host)).toHaveLength(1));
    expect(new Set(rows.map(({ status }) => status))).toEqual(new Set(["accepted"]));
  });

  test("anything but a join is refused", async () => {
    const socket = connect((await startHost({ mjaiPort: 0 })).mjaiPort ?? 0, "127.0.0.1");
    socket.write("GET / HTTP/1.1\r\n");
    expect((await socket.toArray()).join("")).toMatch(/"type":"error".*join/);
  });

  test("a bot that never reads is cut off", async () => {
    const line = new TcpLine(new PassThrough({ transform() {} }) as never);
    for (let sent = 0; sent < 2000; sent++) line.send("x".repeat(1000));
    expect(await line.ended).toEqual({ key: "bots.ended.unread" });
  });
});

describe("a local program", () => {
  const add = (host: TestHost, style: string, dialect = "mjai.app") =>
    ownerCall(host, "/bots/programs", { name: style, dialect, command: program(style) });
  const validate = (host: TestHost, name: string) => ownerCall(host, "/lab/validation", { name });

  test.each([
    ["batched", "mjai.app", /^\[\{"type":"start_kyoku".*"type":"tsumo","actor":0,"pai":"\w+"\}\]$/],
    ["mortal", "mortal", /^\{"type":"tsumo","actor":0,"pai":"\w+"\}$/],
  ])("in the %s style passes validation", async (style, dialect, request) => {
    const host = await startHost();
    await add(host, style, dialect);
    expect(await validate(host, style)).toMatchObject({ passed: true });
    expect((await ownerCall<RowDetail>(host, "/lab/rows/1")).request).toMatch(request);
  });

  test("that dies loses only its moves, and its last words are kept", async () => {
    const host = await startHost();
    await add(host, "dies");
    expect(await validate(host, "dies")).toMatchObject({ passed: false, reason: "disconnected" });
    expect(await statusOf(host, "dies")).toMatchObject({
      trouble: { params: { code: "3" } },
      stderr: expect.stringMatching(/^pid/),
    });
  });

  test("that hangs is killed", async () => {
    const clock = new FakeClock();
    const host = await startHost({ clock });
    await add(host, "hangs");
    const verdict = validate(host, "hangs");
    const [pid] = await eventually(
      async () => /\d+/.exec((await statusOf(host, "hangs"))?.stderr ?? "") ?? expect.fail(),
    );
    await eventually(() => {
      clock.advance(3000);
      expect(() => process.kill(Number(pid), 0)).toThrow();
    });
    expect(await verdict).toMatchObject({ passed: false });
  });

  test("that does not exist is refused with the cause", async () => {
    const host = await startHost();
    await ownerCall(host, "/bots/programs", { name: "ghost", dialect: "mortal", command: "./no-such-program" });
    await expect(validate(host, "ghost")).rejects.toThrow(/^Cannot start .\/no-such-program: .*ENOENT/);
  });

  test("has its command split, and nothing in it expanded or run", () => {
    expect(wordsOfCommand(`python "my bot.py" $HOME C:\\bots\\model`)).toEqual([
      "python",
      "my bot.py",
      "$HOME",
      "C:\\bots\\model",
    ]);
    for (const command of ["", "bot | tee log", "bot; other"])
      expect(() => wordsOfCommand(command)).toThrow(/without a shell/);
  });
});

test("Mortal's silence on a claim does not leave it one reply behind", () => {
  const mortal = new Mortal({ send() {}, ask() {} }, { seat: 0, names: [] });
  mortal.tell([{ type: "dahai", actor: 3, pai: 0, tsumogiri: true }], {
    id: 1,
    kind: "claim",
    actions: [PASS],
    time: null,
  });
  mortal.tell([{ type: "tsumo", actor: 0, pai: 2 }], {
    id: 2,
    kind: "turn",
    actions: [discardAction(2, true)],
    time: null,
  });
  expect(mortal.read('{"type":"dahai","pai":"2m"}')?.requestId).toBe(2);
});
