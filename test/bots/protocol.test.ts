import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { seededSource } from "../../src-main/engine/seeded-source";
import type { RequestAction } from "../../src-shared/protocol/bot";
import { PRESETS } from "../../src-shared/rules/presets";
import { FakeClock } from "../kit/clock";
import { audit } from "./audit";
import { replaysOf, rigged, useHosts, validating } from "./hosts";
import { WireBot, greedy, newToken, observationOf, ownerCall, tsumogiri } from "./wire-bot";

const startHost = useHosts();

/** The bot deals, and draws 1z. The player on its left then discards 3p. */
const DEAL = { hands: ["2450p 123456s 1m 56z"], draws: "1z 2z 3z 3p" };

describe("a validation game", () => {
  test.each([4, 3])("of %i players is East only, in seat 0, and ends with a verdict", async (players) => {
    const tileSource = seededSource("validate", PRESETS[players === 3 ? "tenhou-3p" : "tenhou"]);
    const host = await startHost({ tileSource });
    const bot = new WireBot(host, "validate", await newToken(host, "my-bot", players), greedy);
    expect(await bot.closed).toBe(1000);
    audit(bot.frames);
    expect(bot.texts[0]).toBe('{"type":"start_game","id":0}');
    expect(bot.frames[1]).toMatchObject({ bakaze: "E", scores: Array(players).fill(players === 3 ? 35_000 : 25_000) });
    expect(bot.all("request_action")[0].time).toEqual({ grace_ms: 3000, bank_ms: 15_000, deadline_ms: 18_000 });
    expect(bot.all("action_ack").filter(({ status }) => status !== "accepted")).toEqual([]);
    expect(bot.frames.slice(-3)).toMatchObject([{ type: "end_kyoku" }, { type: "end_game" }, { passed: true }]);
  });

  test("passes a bot that sends no ids, ends its replies with a newline and sends binary frames", async () => {
    const bot = await validating(await startHost(), (request, { socket }) => {
      socket.send(Buffer.from([1, 2, 3]));
      return `${JSON.stringify({ ...tsumogiri(request), request_id: null, meta: { shanten: 1 } })}\n`;
    });
    expect(await bot.next("validation_result")).toEqual({ type: "validation_result", passed: true });
  });

  test("trap 56: fails a bot whose chombos bust it, after end_kyoku and end_game", async () => {
    const bot = await validating(await startHost(), () => ({ type: "none" }));
    await bot.closed;
    expect(bot.all("start_kyoku").map(({ oya, honba }) => [oya, honba])).toEqual([
      [0, 0],
      [0, 1],
      [0, 2],
    ]);
    expect(bot.frames.slice(-5)).toMatchObject([
      { status: "rejected", attempted: { type: "none" }, reason: "A tile must be discarded now." },
      { type: "ryukyoku", reason: "Error: Illegal Action by Player 0", deltas: [-12_000, 4000, 4000, 4000] },
      { type: "end_kyoku" },
      { type: "end_game", scores: [-11_000, 37_000, 37_000, 37_000] },
      { passed: false, reason: "penalized (illegal action)" },
    ]);
  });
});

test.each<[object | string, string, string]>([
  [{ type: "dahai", pai: "9m" }, "rejected", "That tile is not in the hand."],
  [{ type: "hora" }, "rejected", "That tile does not complete the hand."],
  [{ type: "nukidora" }, "rejected", "These rules do not have that move."],
  ["{", "unparseable", "The reply is not JSON"],
  ["[]", "unparseable", "The reply must be one JSON object."],
  [{ type: "dahai" }, "unparseable", "A dahai needs the field pai."],
  [{ type: "dahai", pai: "10m" }, "unparseable", '"10m" is not a tile.'],
  [{ type: "pon", consumed: ["E", "east"] }, "unparseable", '"east" is not a tile.'],
  [{ type: "pon", pai: "E" }, "unparseable", "A pon needs the field consumed."],
  [{ type: "discard" }, "unparseable", 'type is "discard"'],
  [{ type: "dahai", pai: "E", request_id: 2 }, "unparseable", "request 2, which was never issued; the open one is 1."],
  [{ type: "dahai", pai: "E", request_id: "1" }, "unparseable", 'request_id is "1"'],
])("the reply %j is %s, with a reason", async (reply, status, reason) => {
  const bot = await validating(await startHost(rigged(DEAL)));
  bot.reply(await bot.next("request_action"), reply);
  expect(await bot.next("action_ack")).toMatchObject({
    request_id: 1,
    status,
    reason: expect.stringContaining(reason),
  });
  expect((await bot.next("ryukyoku")).deltas).toEqual([-12_000, 4000, 4000, 4000]);
});

describe("trap 53: the move applied is the move accepted", () => {
  test.each([[["2p", "4p"]], [["4p", "5p"]], [["4p", "5pr"]]])("a chi with %j", async (consumed) => {
    const bot = await validating(await startHost(rigged(DEAL)));
    bot.reply(await bot.next("request_action"), { type: "dahai", pai: "E" });
    const claim = await bot.next("request_action");
    expect(claim.possible_actions.map((offer) => offer.consumed?.join(""))).toEqual([
      "2p4p",
      "4p5pr",
      "4p5p",
      undefined,
    ]);
    bot.reply(claim, { type: "chi", consumed: consumed.toReversed() });
    expect(await bot.next("chi")).toEqual({ type: "chi", actor: 0, target: 3, pai: "3p", consumed });
  });

  test.each([true, false])("a discard with tsumogiri %s, beside an equal tile", async (flag) => {
    const bot = await validating(await startHost(rigged({ hands: ["2450p 123456789s"], draws: "9s" })));
    const request = await bot.next("request_action");
    expect(request.possible_actions.filter(({ pai }) => pai === "9s")).toHaveLength(2);
    bot.reply(request, { type: "dahai", pai: "9s", tsumogiri: flag });
    expect((await bot.next("dahai")).tsumogiri).toBe(flag);
    const river = observationOf(await bot.next("request_action")).discards[0];
    expect(river[0] === observationOf(request).drawn_tile).toBe(flag);
  });

  test("a plain five does not stand for the red one", async () => {
    const bot = await validating(await startHost(rigged({ ...DEAL, hands: ["2409p 123456789s"] })));
    bot.reply(await bot.next("request_action"), { type: "dahai", pai: "E" });
    bot.reply(await bot.next("request_action"), { type: "chi", pai: "3p", consumed: ["4p", "5p"] });
    expect(await bot.next("action_ack")).toMatchObject({
      reason: "The five in the hand is red.",
      legal_types: ["chi", "none"],
    });
  });
});

test.each([true, false])("trap 54: a late reply is stale and is kept in the replay, with ids %s", async (ids) => {
  const clock = new FakeClock();
  const host = await startHost({ ...rigged(DEAL), clock, botClock: { grace_ms: 100, bank_ms: 50 } });
  const bot = await validating(host);
  const text = (request: RequestAction) =>
    JSON.stringify({ ...tsumogiri(request), request_id: ids ? request.request_id : undefined });
  const missed = await bot.next("request_action");
  clock.advance(150);
  expect(await bot.next("action_ack")).toMatchObject({ status: "defaulted", action: { pai: "E" }, bank_ms: 0 });
  const open = await bot.next("request_action");
  bot.policy = text;
  for (const request of [missed, open]) bot.reply(request, text(request));
  expect(await bot.next("action_ack")).toMatchObject({
    request_id: 1,
    status: "stale",
    reason: "The reply answers request 1 and not 2.",
  });
  await bot.closed;
  expect(bot.frames.at(-1)).toMatchObject({ passed: true });
  const [{ id }] = await replaysOf(host);
  const { ledger } = (await (await host.get(`/api/replays/${id}`)).json()) as { ledger: object[] };
  expect(ledger).toContainEqual(expect.objectContaining({ status: "stale", request_id: 1, received: text(missed) }));
});

test("trap 55: a dealer's repeat has a new wall, and the seed gives every wall again", async () => {
  const host = await startHost();
  const token = await newToken(host, "my-bot");
  const first = new WireBot(host, "validate", token, () => "?");
  await first.closed;
  expect(new Set(first.all("start_kyoku").map(({ tehais }) => tehais[0].join())).size).toBe(3);
  const second = new WireBot(host, "ranked", token, () => "?");
  await Promise.all([ownerCall(host, "/lab/rows/1/rerun", {}), second.closed]);
  expect(second.all("start_kyoku")).toEqual(first.all("start_kyoku"));
});

test("traps 57 and 58: a win without riichi shows no ura, and the next abortive draw pays nothing", async () => {
  const [winning, hopeless] = [{ hands: ["123456789s 11p 55z"], draws: "5z" }, { hands: ["19m19p19s123z 2468m"] }].map(
    rigged,
  );
  const bot = await validating(
    await startHost({ tileSource: (round, dealer) => (round ? hopeless : winning).tileSource(round, dealer) }),
  );
  bot.reply(await bot.next("request_action"), { type: "hora" });
  const deltas = [48_000, -16_000, -16_000, -16_000];
  expect(await bot.next("hora")).toEqual({ type: "hora", actor: 0, target: 0, deltas, ura_markers: [], tsumo: true });
  bot.reply(await bot.next("request_action"), { type: "ryukyoku" });
  expect(await bot.next("ryukyoku")).toEqual({ type: "ryukyoku", reason: "kyushu_kyuhai", deltas: [0, 0, 0, 0] });
  expect(bot.all("dora")).toEqual([]);
});

test("an indicator that an open kan still owes is sent before the next kakan", async () => {
  const rig = { hands: ["112227z 2468m 246p"], draws: "5z 1z 2z", replacements: "1z", indicators: "234m" };
  const bot = await validating(await startHost(rigged(rig)), greedy);
  await bot.next("daiminkan");
  await bot.next("dahai");
  const events = bot.frames.filter(({ type }) => type !== "request_action" && type !== "action_ack");
  const fromKan = events.slice(events.findIndex(({ type }) => type === "daiminkan")).slice(0, 7);
  expect(fromKan.map((event) => (event.type === "dora" ? event.dora_marker : event.type))).toEqual([
    "daiminkan",
    "tsumo",
    "3m",
    "kakan",
    "tsumo",
    "4m",
    "dahai",
  ]);
  audit(bot.frames);
});

test("a host with no connection to spare refuses a bot in the bots' own form, and closes with 1013", async () => {
  const host = await startHost({ env: { TENBOU_MAX_CONNECTIONS: "1" } });
  await (await validating(host)).next("start_game");
  const bot = await validating(host, undefined, "one-too-many");
  const text = expect.stringContaining("full");
  expect([await bot.closed, bot.frames]).toEqual([1013, [{ type: "error", error: text, message: text }]]);
});

test("/status says that the host is online", async () => {
  const response = await fetch(`${(await startHost()).url}/status`);
  expect(await response.json()).toMatchObject({ status: "ok" });
});

describe("a refusal is a frame and then close 1008", () => {
  test("for a bad token", async () => {
    const bot = new WireBot(await startHost(), "ranked", "guess");
    const text = expect.stringMatching(/^Token verification failed: /);
    expect([await bot.closed, bot.frames]).toEqual([1008, [{ type: "error", error: text, message: text }]]);
  });

  test("for a second connection, which leaves the first one playing and answering pings", async () => {
    const host = await startHost();
    const token = await newToken(host, "my-bot");
    const first = new WireBot(host, "validate", token);
    const request = await first.next("request_action");
    const second = new WireBot(host, "ranked", token);
    expect([await second.closed, second.frames]).toMatchObject([
      1008,
      [{ error: "This bot is already connected to a game" }],
    ]);
    first.socket.ping();
    await once(first.socket, "pong");
    first.reply(request, tsumogiri(request));
    expect((await first.next("action_ack")).status).toBe("accepted");
  });
});
