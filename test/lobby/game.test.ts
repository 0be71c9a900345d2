import { expect, test } from "vitest";
import type { Replay, ReplaySummary } from "../../src-shared/protocol/replays";
import { PRESETS, PRESET_NAMES } from "../../src-shared/rules/presets";
import { fold } from "../../src-shared/table/apply";
import { mask } from "../../src-shared/table/mask";
import type { TestClient } from "../kit/client";
import { riggedSource } from "../kit/rigged";
import { hostForTest, startGame } from "./tables";

const eventsSentTo = ({ messages }: TestClient) =>
  messages.flatMap((message) => (message.type === "state" ? message.events : []));

/** The dealer is tenpai on 1p and 4p after discarding the East that it draws. */
const dealerTenpai = riggedSource(PRESETS.tenhou, { hands: ["123456789m23p55s"], draws: "1z" });

test("two people and two computers play a game, which is saved before it is called finished", async () => {
  const host = await hostForTest();
  const [ann, ben] = [await host.owner(), await host.guest()];
  await ben.join(await ann.create("Ann"), "Ben");
  ann.send({ type: "add_ai" }, { type: "add_ai" }, { type: "set_options", length: "east", pace: "instant" });
  ann.send({ type: "start_game" });
  const [{ game }] = await Promise.all([ann.playOut(), ben.playOut()]);

  const replay = (await (await host.get(`/api/replays/${game?.replay_id}`)).json()) as Replay;
  expect(replay).toMatchObject({ you: 0, length: "east", preset: "tenhou" });
  expect(replay.players.map(({ score }) => score)).toEqual(game?.observation.scores);
  expect(replay.players.map(({ is_ai }) => is_ai)).toEqual([false, false, true, true]);
  for (const [seat, client] of [ann, ben].entries()) {
    expect(eventsSentTo(client)).toEqual(replay.events.map((event) => mask(event, seat)));
    expect(client.state.game?.observation).toEqual(fold(eventsSentTo(client)));
    expect(client.messages.filter(({ type }) => type === "error")).toEqual([]);
  }
  expect(host.runningGames()).toBe(0);
});

test.each(PRESET_NAMES)("a deal is played out under the %s rules", async (preset) => {
  const ann = await (await hostForTest()).guest();
  await ann.create("Ann");
  ann.send({ type: "set_options", preset, length: "single", pace: "instant" });
  for (let seat = 1; seat < PRESETS[preset].players; seat++) ann.send({ type: "add_ai", ai_type: "dummy" });
  ann.send({ type: "start_game" });
  expect((await ann.playOut()).game?.observation.final?.ranks).toHaveLength(PRESETS[preset].players);
});

test("an illegal move is explained, and the request stays open", async () => {
  const host = await hostForTest({ tileSource: dealerTenpai });
  const [ann, ben] = [await host.guest(), await host.guest()];
  await startGame([ann, ben]);
  const request = await ann.request();
  const attempt = (action: object, request_id = 1) => ({ type: "action", request_id, action });

  expect(await ann.refusal(attempt({ type: "dahai", pai: "9p" }))).toBe("That tile is not in the hand.");
  expect(await ann.refusal(attempt({ type: "hora" }))).toBe("That tile does not complete the hand.");
  expect(await ann.refusal(attempt({ type: "dahai", pai: "E" }, 7))).toMatch("Request 7 was never issued");
  expect(await ann.refusal(attempt({ type: "dahai", pai: "10m" }))).toMatch("Invalid message: action.pai");
  expect(await ben.refusal(attempt({ type: "dahai", pai: "E" }))).toBe("It is not this seat's turn.");

  ann.answer(request);
  ann.answer(request);
  expect(await ann.next("action_ack")).toMatchObject({ request_id: 1, status: "accepted" });
  expect(await ann.next("action_ack")).toMatchObject({ request_id: 1, status: "stale" });
});

test("riichi is two requests, and the first already lists the tiles", async () => {
  const ann = await (await hostForTest({ tileSource: dealerTenpai })).guest();
  await startGame([ann]);
  const first = await ann.request();
  expect(first.riichi_discards).toEqual(["E"]);
  expect(first.time).toMatchObject({ grace_ms: 10_000, bank_ms: 60_000, deadline_ms: 70_000 });
  ann.answer(first, { type: "reach" });
  expect(await ann.request()).toMatchObject({
    request_id: 2,
    possible_actions: [{ type: "dahai", actor: 0, pai: "E" }],
  });
});

test("a host who stands watches a table of computers and sees no hand", async () => {
  const ann = await (await hostForTest()).guest();
  await ann.create("Ann");
  ann.send({ type: "stand" }, { type: "set_options", length: "single", pace: "instant" });
  for (let seat = 0; seat < 4; seat++) ann.send({ type: "add_ai", ai_type: "dummy" });
  ann.send({ type: "start_game" });
  const { game } = await ann.next("state", (state) => state.game);
  expect(game?.you).toBeNull();
  expect(game?.observation.players.map(({ hand }) => hand.hidden)).toEqual([14, 13, 13, 13]);
  expect((await ann.playOut()).game?.replay_id).toBeTypeOf("string");
});

test("a rematch keeps the room, and each game is listed only for those who played it", async () => {
  const host = await hostForTest();
  const [ann, stranger] = [await host.guest(), await host.guest()];
  const code = await startGame([ann]);
  const first = await ann.playOut();
  ann.send({ type: "return_to_lobby" }, { type: "start_game" });
  expect(await ann.next("state")).toMatchObject({ lobby: { code, status: "waiting" }, game: null });
  const second = await ann.playOut();

  const ids = [second.game?.replay_id, first.game?.replay_id];
  const listed = async (token?: string) =>
    ((await (await host.get("/api/replays", token)).json()) as ReplaySummary[]).map(({ id }) => id);
  expect(await listed(ann.welcome.token)).toEqual(ids);
  expect(await listed()).toEqual(ids);
  expect(await listed(stranger.welcome.token)).toEqual([]);
  expect((await host.get(`/api/replays/${ids[0]}`, stranger.welcome.token)).status).toBe(404);
  expect((await host.get("/api/replays", "no-such-token")).status).toBe(401);
});
