import { describe, expect, test } from "vitest";
import type { RequestAction } from "../../src-shared/protocol/bot";
import type { DrillResult, RowDetail } from "../../src-shared/protocol/lab";
import type { Replay } from "../../src-shared/protocol/replays";
import { FakeClock } from "../kit/clock";
import { audit } from "./audit";
import { eventually, labRows, program, replaysOf, useHosts } from "./hosts";
import { type Policy, WireBot, greedy, newToken, observationOf, ownerCall, tsumogiri } from "./wire-bot";

const startHost = useHosts();

/** A validation game in which the bot's third reply names a tile that it cannot have. */
async function gameWithASlip() {
  const host = await startHost();
  const [token, rows] = [await newToken(host, "my-bot"), await labRows(host)];
  const slip: Policy = (request) =>
    request.request_id === 3 ? { type: "ankan", consumed: ["E", "S", "W", "N"] } : tsumogiri(request);
  const bot = new WireBot(host, "validate", token, slip);
  await bot.closed;
  await eventually(() => expect(rows).toHaveLength(bot.all("action_ack").length));
  return { host, token, rows, bot };
}

test("there is a row for each acknowledgement, which opens to the very frames that were exchanged", async () => {
  const { host, rows, bot } = await gameWithASlip();
  expect(rows).toMatchObject(
    bot.all("action_ack").map(({ attempted, legal_types, ...ack }) => ({ ...ack, bot: "my-bot" })),
  );
  const requests = bot.texts.filter((text) => text.includes('"request_action"'));
  for (const row of [1, 3, rows.length]) {
    const detail = await ownerCall<RowDetail>(host, `/lab/rows/${row}`);
    expect(detail).toMatchObject({
      request: requests[row - 1],
      observation: observationOf(JSON.parse(requests[row - 1])),
    });
  }
  expect(await ownerCall(host, "/lab/rows/3")).toMatchObject({
    received: '{"request_id":3,"type":"ankan","consumed":["E","S","W","N"]}',
    applied: null,
    replay: { id: (await replaysOf(host))[0].id },
  });
});

test("a restarted bot is asked the same decision again, and a game is rerun on its walls", async () => {
  const { host, token, bot } = await gameWithASlip();
  const mended = new WireBot(host, "ranked", token, tsumogiri);
  const asked = bot.all("request_action")[2];
  expect(await ownerCall(host, "/lab/rows/3/ask", {})).toMatchObject({ status: "accepted", action: tsumogiri(asked) });
  await mended.closed;
  audit(mended.frames);
  expect(mended.all("request_action")).toMatchObject([{ request_id: 3, possible_actions: asked.possible_actions }]);

  const again = new WireBot(host, "ranked", token, tsumogiri);
  await ownerCall(host, "/lab/rows/3/rerun", {});
  await again.closed;
  expect(again.texts.slice(0, 4)).toEqual(bot.texts.slice(0, 4));
});

test("a local program gives its opinion on a decision of a saved game", async () => {
  const { host } = await gameWithASlip();
  await ownerCall(host, "/bots/programs", { name: "mortal", dialect: "mortal", command: program("mortal") });
  const { id, events } = await ownerCall<Replay>(host, `/replays/${(await replaysOf(host))[0].id}`);
  const position = events.findLastIndex((event) => event.type === "tsumo" && event.actor === 2);
  const ask = (at: number) => ownerCall(host, "/lab/opinion", { name: "mortal", replay: id, seat: 2, position: at });
  expect(await ask(position)).toMatchObject({
    action: { type: "dahai", tsumogiri: true },
    received: expect.stringContaining("q_values"),
  });
  await expect(ask(0)).rejects.toThrow("That seat has nothing to decide there");
});

test("a stopped clock waits for the open request, and then runs on from where it was", async () => {
  const clock = new FakeClock();
  const host = await startHost({ clock });
  const bot = new WireBot(host, "validate", await newToken(host, "my-bot"));
  const request = await bot.next("request_action");
  for (const [stopped, ms] of [
    [false, 1000],
    [true, 600_000],
    [false, 500],
  ] as const) {
    await ownerCall(host, "/bots/clock", { name: "my-bot", stopped });
    clock.advance(ms);
  }
  bot.reply(request, tsumogiri(request));
  expect(await bot.next("action_ack")).toMatchObject({ status: "accepted", elapsed_ms: 1500 });
});

describe("the drills", () => {
  async function drilled(policy: Policy, players = 4) {
    const host = await startHost();
    const token = await newToken(host, "my-bot", players);
    const results = ownerCall<DrillResult[]>(host, "/lab/drills", { name: "my-bot" });
    const bot = new WireBot(host, "ranked", token, policy);
    await bot.closed;
    return { bot, notes: Object.fromEntries((await results).map(({ id, note }) => [id, note.key.split(".").at(-1)])) };
  }

  test.each([4, 3])("give a bot of %i players each chance", async (players) => {
    const { bot, notes } = await drilled(greedy, players);
    audit(bot.frames);
    const { timeout, "other-kans": kans, [players === 4 ? "nukidora" : "red-chi"]: absent, ...chances } = notes;
    expect([timeout, kans, absent]).toEqual(["followed", "followed", "skipped"]);
    expect(Object.entries(chances).filter(([, note]) => note !== "took")).toEqual([]);
    const wins = bot.frames.flatMap((frame, at) => (frame.type === "hora" ? bot.frames[at - 1].type : []));
    expect(wins).toContain("hora");
    expect(
      bot
        .all("action_ack")
        .map(({ status }) => status)
        .filter((status) => status !== "accepted"),
    ).toEqual(["defaulted", "stale"]);
  });

  test("fail a bot that forgets that a five is red, and only there", async () => {
    const { notes } = await drilled((request) =>
      JSON.stringify(greedy(request)).replace(/"5sr","(\d)s"/, '"5s","$1s"'),
    );
    expect(Object.keys(notes).filter((id) => notes[id] === "fiveIsRed")).toEqual(["red-chi", "red-pon"]);
  });

  test.each([
    ["declares riichi", greedy, 4],
    ["discards what it draws", tsumogiri, 3],
    ["takes the first offer", ({ possible_actions }: RequestAction) => possible_actions[0], 4],
  ])("fail a bot that %s, if it discards a red five under the plain name", async (_, choose, players) => {
    const { notes } = await drilled((request) => {
      const move = choose(request);
      return move.type === "dahai" ? { ...move, pai: move.pai?.replace("r", "") } : move;
    }, players);
    expect(notes["red-discard"]).toBe("fiveIsRed");
  });

  test("say so when a bot keeps its red fives", async () => {
    const { notes } = await drilled((request) =>
      tsumogiri({ ...request, possible_actions: request.possible_actions.filter(({ pai }) => !pai?.endsWith("r")) }),
    );
    expect(notes["red-discard"]).toBe("declined");
  });
});
