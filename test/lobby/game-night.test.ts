import { expect, test, vi } from "vitest";
import { ENCORE_AFTER_MS } from "../../src-main/lobby/encore";
import { COVER_AFTER_MS } from "../../src-main/lobby/place";
import type { SetOptions } from "../../src-main/lobby/room-settings";
import { drawSeats } from "../../src-main/lobby/seating";
import { HIDDEN } from "../../src-shared/tiles/tile";
import type { TestClient } from "../kit/client";
import { FakeClock } from "../kit/clock";
import { hostForTest, startGame } from "./tables";

/** Ann hosts and deals, and has been asked for her first discard. */
async function annOnTurn(options: Partial<SetOptions> = {}) {
  const clock = new FakeClock();
  const host = await hostForTest({ clock });
  const [ann, ben] = [await host.guest(), await host.guest()];
  const code = await startGame([ann, ben], options);
  return { clock, host, ann, ben, code, request: await ann.request() };
}

async function watch(client: TestClient, code: string, name: string) {
  client.send({ type: "join_lobby", code, name, watch: true });
  return client.next("state", ({ lobby }) => lobby?.spectators.some((member) => member.name === name));
}

function tilesSeenBy({ state }: TestClient) {
  const dealt = state.events.flatMap((event) => (event.type === "start_kyoku" ? event.hands.flat() : []));
  expect(dealt).toHaveLength(52);
  return dealt.filter((tile) => tile !== HIDDEN);
}

test("a pause stops the clock and the cover, and only the host calls or ends it", async () => {
  const { clock, host, ann, ben, request } = await annOnTurn();
  expect(await ben.refusal({ type: "pause_game" })).toMatch("Only the host");
  ann.send({ type: "pause_game" });
  await ben.next("state", ({ lobby }) => lobby?.paused);
  expect(await ben.refusal({ type: "continue_game" })).toMatch("Only the host");
  await ben.close();
  await ann.next("state", ({ lobby }) => lobby?.players[1].connected === false);
  clock.advance(3_600_000);
  ann.send({ type: "continue_game" });
  const { lobby, game } = await ann.next("state", ({ lobby }) => !lobby?.paused);
  expect(game?.request).toEqual(request);
  expect(lobby?.players[1].ai_type).toBeNull();
  expect(host.runningGames()).toBe(1);
});

test("anyone can end the pause of a host who has dropped", async () => {
  const { ann, ben } = await annOnTurn();
  ann.send({ type: "pause_game" });
  await ann.close();
  await ben.next("state", ({ lobby }) => lobby?.paused && !lobby.players[0].connected);
  ben.send({ type: "continue_game" });
  expect((await ben.next("state")).lobby?.paused).toBe(false);
});

test("the rule-based AI covers when the host has chosen it", async () => {
  const { clock, ann, ben } = await annOnTurn({ cover: "rule_based" });
  await ann.close();
  await ben.next("state", ({ lobby }) => lobby?.players[0].connected === false);
  clock.advance(COVER_AFTER_MS);
  await ben.request();
  expect(ben.state.lobby?.players[0]).toMatchObject({ is_ai: false, ai_type: "rule_based" });
});

test("a running game refuses a player, but takes a spectator, who sees no hand", async () => {
  const { host, code } = await annOnTurn();
  const cy = await host.guest();
  expect(await cy.refusal({ type: "join_lobby", code, name: "Cy" })).toMatch("already started");
  expect((await watch(cy, code, "Cy")).game).toMatchObject({ you: null, request: null });
  expect(tilesSeenBy(cy)).toEqual([]);
});

test("someone who left watches like anyone else, until the host lets them back into their own seat", async () => {
  const { host, ann, ben, code, request } = await annOnTurn();
  const cy = await host.guest();
  await watch(cy, code, "Cy");
  ben.send({ type: "leave_lobby" });
  expect((await watch(ben, code, "Ben")).game?.you).toBeNull();
  expect(tilesSeenBy(ben)).toEqual([]);
  expect(await ben.refusal({ type: "let_back", player_id: ben.welcome.player_id })).toMatch("Only the host");
  expect(await ann.refusal({ type: "let_back", player_id: cy.welcome.player_id })).toMatch("who left this game");

  ann.send({ type: "let_back", player_id: ben.welcome.player_id });
  const { lobby } = await ben.next("state", ({ game }) => game?.you === 1);
  expect(lobby?.players[1]).toMatchObject({ name: "Ben", is_ai: false });
  expect(tilesSeenBy(ben)).toHaveLength(13);
  ann.answer(request);
  ben.answer(await ben.request());
  expect(await ben.next("action_ack")).toMatchObject({ status: "accepted" });
});

test("the host arranges the seats, and a rematch adds to the evening's totals", async () => {
  const host = await hostForTest();
  const ann = await host.guest();
  await startGame([ann]);
  const first = (await ann.playOut()).game?.observation.final?.results ?? [];
  const player_id = ann.welcome.player_id;
  ann.send({ type: "return_to_lobby" });
  expect(await ann.refusal({ type: "move_player", player_id, seat: 4 })).toMatch("seat that is taken");
  ann.send({ type: "move_player", player_id, seat: 2 }, { type: "start_game" });
  const { lobby, game } = await ann.playOut();
  expect(game?.you).toBe(2);
  const result = expect.closeTo(first[0] + (game?.observation.final?.results[2] ?? Number.NaN));
  expect(lobby?.totals).toContainEqual({ id: player_id, name: "Ann", games: 2, firsts: expect.any(Number), result });
  expect(lobby?.totals).toHaveLength(4);
});

test("a draw of seats can give every order", () => {
  const orders = new Set(Array.from({ length: 2000 }, () => drawSeats([1, 2, 3, 4]).join("")));
  expect(orders.size).toBe(24);
});

test("a table of bots starts again while someone watches, and not once they have gone", async () => {
  const clock = new FakeClock();
  const host = await hostForTest({ clock });
  const ann = await host.guest();
  await ann.create("Ann");
  ann.send({ type: "stand" }, { type: "set_options", preset: "duel", length: "single", pace: "instant" });
  ann.send({ type: "add_ai", ai_type: "dummy" }, { type: "add_ai", level: "easy" }, { type: "start_game" });
  expect((await ann.playOut()).lobby).toMatchObject({ restarting: true, players: [{}, { level: "easy" }] });
  clock.advance(ENCORE_AFTER_MS);
  expect((await ann.playOut()).lobby?.totals).toMatchObject([{ games: 2 }, { games: 2 }]);
  await ann.close();
  await vi.waitFor(() => expect(clock.pending).toBe(0), 30_000);
});

test("the coach needs the host's leave, prices the asker's options, and is seen by all without a frame of its own", async () => {
  expect(await (await annOnTurn()).ann.refusal({ type: "ask_coach" })).toMatch("not allowed the coach");

  const { ann, ben, request } = await annOnTurn({ coach: true });
  await ben.next("state", ({ game }) => game);
  ann.send({ type: "ask_coach" });
  const { request_id, choices } = await ann.next("advice");
  expect(request_id).toBe(request.request_id);
  const discards = (actions: { type: string }[]) => actions.filter(({ type }) => type === "dahai").length;
  expect(discards(choices.map(({ action }) => action))).toBe(discards(request.possible_actions));
  expect(ben.state.lobby?.players[0].coached).toBeUndefined();
  ann.answer(request);
  await ben.request();
  expect(ben.state.lobby?.players.map(({ coached }) => coached)).toEqual([true, undefined, undefined, undefined]);
});
