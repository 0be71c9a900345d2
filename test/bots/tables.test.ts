import { describe, expect, test } from "vitest";
import { FILL_AFTER_MS } from "../../src-main/bots/lounge";
import { seededSource } from "../../src-main/engine/seeded-source";
import { PRESETS } from "../../src-shared/rules/presets";
import { FakeClock } from "../kit/clock";
import type { TestHost } from "../kit/host";
import { audit } from "./audit";
import { eventually, labRows, replaysOf, rigged, statusOf, useHosts, validating } from "./hosts";
import { type Policy, WireBot, greedy, newToken, ownerCall, tsumogiri } from "./wire-bot";

const startHost = useHosts();

async function queued(host: TestHost, name: string, policy?: Policy, players = 4) {
  return new WireBot(host, "ranked", await newToken(host, name, players), policy).opened();
}

describe("ranked", () => {
  test.each([4, 3])("%i waiting bots play one hanchan together, which is saved and rated", async (players) => {
    const host = await startHost({
      tileSource: seededSource("ranked", PRESETS[players === 3 ? "tenhou-3p" : "tenhou"]),
    });
    const bots = await Promise.all([..."abcd".slice(0, players)].map((name) => queued(host, name, greedy, players)));
    expect(await Promise.all(bots.map(({ closed }) => closed))).toEqual(Array(players).fill(1000));
    for (const bot of bots) audit(bot.frames);
    const seats = bots.map((bot) => bot.all("start_game")[0].id);
    expect(seats.toSorted()).toEqual([0, 1, 2, 3].slice(0, players));
    const [replay] = await replaysOf(host);
    expect(replay).toMatchObject({
      length: "south",
      players: bots[0].all("end_game")[0].scores.map((score) => ({ score })),
    });
    const winner = replay.players.find(({ rank }) => rank === 1)?.name ?? "";
    expect(await statusOf(host, winner)).toMatchObject({ state: "idle", games: 1, avg_placement: 1, rating: 1530 });
  });

  test("a lone bot is given company after five seconds, and may leave the queue and come back before then", async () => {
    const clock = new FakeClock();
    const host = await startHost({ clock });
    const token = await newToken(host, "alone");
    const hesitant = await new WireBot(host, "ranked", token).opened();
    hesitant.socket.close();
    await hesitant.closed;
    const bot = await new WireBot(host, "ranked", token).opened();
    clock.advance(FILL_AFTER_MS - 1);
    expect(host.runningGames()).toBe(0);
    clock.advance(1);
    await bot.next("request_action");
  });

  test("a bot that drops has defaults played for it, and cannot connect until that game is over", async () => {
    const host = await startHost();
    const token = await newToken(host, "quitter");
    const quitter = new WireBot(host, "ranked", token);
    const others = await Promise.all([..."abc"].map((name) => queued(host, name)));
    await quitter.next("start_kyoku");
    quitter.socket.terminate();
    expect(await new WireBot(host, "ranked", token).closed).toBe(1008);
    for (const other of others) {
      other.policy = tsumogiri;
      for (const request of other.all("request_action")) other.reply(request, tsumogiri(request));
    }
    await others[0].closed;
    expect(others[0].all("ryukyoku").filter(({ reason }) => reason.startsWith("Error"))).toEqual([]);
    await new WireBot(host, "validate", token).next("start_game");
  });

  test("an overloaded host turns a new bot away", async () => {
    const host = await startHost({ env: { TENBOU_MAX_ACTIVE_GAMES: "1" } });
    await (await validating(host)).next("request_action");
    expect(await (await queued(host, "late")).closed).toBe(1013);
  });
});

test.each<[string, (bot: WireBot) => void, string]>([
  [
    "floods",
    ({ socket }) => Array.from({ length: 3000 }, () => socket.send('{"type":"none","request_id":1}')),
    "flood",
  ],
  ["floods with pings", ({ socket }) => Array.from({ length: 3000 }, () => socket.ping()), "flood"],
  ["sends a huge frame", ({ socket }) => socket.send("x".repeat(100_000)), "longLine"],
])("a bot that %s loses its own seat and nothing else", async (_, misbehave, cause) => {
  const host = await startHost();
  const [rude, polite] = [await validating(host, undefined, "rude"), await validating(host, tsumogiri, "polite")];
  await rude.next("request_action");
  misbehave(rude);
  await Promise.all([rude.closed, polite.closed]);
  expect(polite.frames.at(-1)).toMatchObject({ passed: true });
  expect((await statusOf(host, "rude"))?.trouble?.key).toBe(`bots.ended.${cause}`);
  await eventually(async () => expect(await replaysOf(host)).toHaveLength(2));
});

describe("a room's seat", () => {
  async function roomFor(host: TestHost) {
    const owner = await host.owner();
    const code = await owner.create("Owner");
    const token = await newToken(host, "my-bot");
    owner.send(
      { type: "set_options", length: "single", pace: "instant" },
      { type: "add_ai", ai_type: "bot", name: "my-bot" },
    );
    await owner.next("state", ({ lobby }) => lobby?.players.length === 2);
    return { owner, code, token };
  }
  const DUMMY = { type: "add_ai", ai_type: "dummy" } as const;

  test("keeps its bot out of ranked games, and then has it play a person", async () => {
    const clock = new FakeClock();
    const host = await startHost({ clock });
    const { owner, token } = await roomFor(host);
    expect(owner.state.lobby?.players[1]).toMatchObject({ name: "my-bot", ai_type: "bot", connected: false });
    const bot = new WireBot(host, "ranked", token, tsumogiri);
    await owner.next("state", ({ lobby }) => lobby?.players[1].connected);
    clock.advance(FILL_AFTER_MS * 2);
    expect(host.runningGames()).toBe(0);
    owner.send(DUMMY, DUMMY, { type: "start_game" });
    await Promise.all([owner.playOut(), bot.closed]);
    audit(bot.frames);
    expect([bot.frames[0], bot.frames.at(-1)]).toMatchObject([{ id: 1 }, { type: "end_game" }]);
  });

  test("tells a bot that comes late the game so far", async () => {
    const host = await startHost();
    const { owner, token } = await roomFor(host);
    owner.send(DUMMY, DUMMY, { type: "start_game" });
    owner.answer(await owner.request());
    await owner.next("action_ack");
    const bot = new WireBot(host, "ranked", token, tsumogiri);
    await Promise.all([owner.playOut(), bot.closed]);
    audit(bot.frames);
    expect(bot.all("action_ack")[0]).toMatchObject({ request_id: 1, status: "accepted" });
  });

  test("is refused with the reason", async () => {
    const host = await startHost();
    const { owner } = await roomFor(host);
    await newToken(host, "sanma", 3);
    const seat = (name: string) => owner.refusal({ type: "add_ai", ai_type: "bot", name });
    expect(await seat("nobody")).toBe("There is no bot named nobody");
    expect(await seat("my-bot")).toMatch(/already has a seat/);
    expect(await seat("sanma")).toBe("sanma plays with 3 players, and this table has 4");
    owner.send(DUMMY, DUMMY, { type: "set_options", preset: "wrc" });
    expect(await owner.refusal({ type: "start_game" })).toMatch(/one red five in each suit/);
    const guest = await host.guest();
    await guest.create("Guest");
    expect(await guest.refusal({ type: "add_ai", ai_type: "bot", name: "sanma" })).toMatch(/^Only the owner/);
  });

  test("beside a guest shows its rows when the round ends, and what is behind them when the game does", async () => {
    const host = await startHost(rigged({}));
    const { owner, code, token } = await roomFor(host);
    const rows = await labRows(host);
    const guest = await host.guest();
    await guest.join(code, "Guest");
    const bot = new WireBot(host, "ranked", token, tsumogiri);
    owner.send({ type: "set_options", length: "east" }, DUMMY, { type: "start_game" });
    const ownerDone = owner.playOut();
    for (
      let request = await guest.request();
      !guest.state.game?.observation.results.length;
      request = await guest.request()
    ) {
      expect(rows).toEqual([]);
      guest.answer(request);
    }
    await eventually(() => expect(rows.length).toBeGreaterThan(10));
    await expect(ownerCall(host, "/lab/rows/1")).rejects.toThrow(/when the game ends/);
    guest.send({ type: "leave_lobby" });
    await Promise.all([ownerDone, bot.closed]);
    expect(await ownerCall(host, "/lab/rows/1")).toMatchObject({ received: expect.stringContaining('"request_id":1') });
  });
});
