import { expect, test } from "vitest";
import type { TestClient } from "../kit/client";
import { hostForTest, startGame } from "./tables";

async function annAndBen() {
  const host = await hostForTest();
  const [ann, ben] = [await host.guest(), await host.guest()];
  const code = await ann.create("  Ann ");
  await ben.join(` ${code.toLowerCase()}`, "Ben");
  await ann.next("state");
  return { host, ann, ben, code };
}

const nextLobby = async (client: TestClient) => (await client.next("state")).lobby;

test("hello is answered with a welcome, the server's status and the state", async () => {
  const { messages } = await (await hostForTest()).guest();
  expect(messages).toMatchObject([
    { type: "welcome", name: null, is_owner: false },
    { type: "server_status", load: "normal", accepting_games: true },
    { type: "state", lobby: null, game: null, events: [] },
  ]);
});

test("a friend joins by code, and only the host controls the room", async () => {
  const { ann, ben } = await annAndBen();
  expect(ben.state.lobby).toMatchObject({
    host_id: ann.welcome.player_id,
    players: [{ name: "Ann" }, { name: "Ben" }],
  });
  for (const type of ["add_ai", "remove_player", "set_options", "start_game", "return_to_lobby"]) {
    expect(await ben.refusal({ type, player_id: ann.welcome.player_id })).toBe("Only the host can do that");
  }
  expect(await ann.refusal({ type: "start_game" })).toBe("These rules need 4 players, and the table has 2");
  expect(await ann.refusal({ type: "return_to_lobby" })).toBe("The game has not finished");
  expect(await ann.refusal({ type: "action", request_id: 1, action: { type: "none" } })).toBe("No game is running");
  expect(await ann.refusal({ type: "remove_player", player_id: "nobody" })).toMatch("not in this lobby");
});

test("a lobby that is missing, full or playing cannot be joined, and the attempt loses nobody their room", async () => {
  const { host, ann, code } = await annAndBen();
  const cat = await host.guest();
  const own = await cat.create("Cat");
  const join = (to: string) => cat.refusal({ type: "join_lobby", code: to, name: "Cat" });
  expect(await join("abc100")).toBe("Lobby ABC100 does not exist");
  ann.send({ type: "add_ai", ai_type: "dummy" }, { type: "add_ai", ai_type: "dummy" });
  expect(await ann.refusal({ type: "add_ai" })).toBe("This lobby is full");
  expect(await join(code)).toBe("This lobby is full");
  ann.send({ type: "start_game" });
  await ann.request();
  expect(await join(code)).toBe("The game in this lobby has already started");
  expect(await ann.refusal({ type: "join_lobby", code: own, name: "Ann" })).toBe("Leave your running game first");
  expect(cat.state.lobby?.code).toBe(own);
});

test("a removed player is told so", async () => {
  const { ann, ben } = await annAndBen();
  ann.send({ type: "remove_player", player_id: ben.welcome.player_id });
  expect((await ben.next("error")).message).toBe("You were removed from the lobby");
  expect(await nextLobby(ben)).toBeNull();
  expect((await nextLobby(ann))?.players).toHaveLength(1);
});

test("the room passes on when its host leaves, and closes behind the last person", async () => {
  const { ann, ben, code } = await annAndBen();
  ann.send({ type: "leave_lobby" });
  expect((await nextLobby(ben))?.host_id).toBe(ben.welcome.player_id);
  ben.send({ type: "leave_lobby" });
  expect(await ben.refusal({ type: "join_lobby", code, name: "Ben" })).toMatch("does not exist");
});

test("members stand and sit", async () => {
  const { ben } = await annAndBen();
  ben.send({ type: "stand" });
  expect(await nextLobby(ben)).toMatchObject({ players: [{ name: "Ann" }], spectators: [{ name: "Ben" }] });
  expect(await ben.refusal({ type: "stand" })).toBe("You do not have a seat");
  ben.send({ type: "sit" });
  expect(await nextLobby(ben)).toMatchObject({ players: [{ name: "Ann" }, { name: "Ben" }], spectators: [] });
});

test("a preset drops the overrides and keeps the length, and impossible rules change nothing", async () => {
  const { ann } = await annAndBen();
  ann.send({ type: "set_options", rules: { min_han: 2 }, length: "east", clock: null });
  expect((await nextLobby(ann))?.options).toMatchObject({ rules: { min_han: 2 }, length: "east", clock: null });
  expect(await ann.refusal({ type: "set_options", rules: { players: 3 }, pace: "fast" })).toMatch(/uma/i);
  ann.send({ type: "set_options", preset: "tenhou-3p" });
  const lobby = await nextLobby(ann);
  expect(lobby).toMatchObject({ max_players: 3, options: { length: "east", clock: null, pace: "normal" } });
  expect(lobby?.options.rules).toEqual({});
});

test("a second window takes over the session and closes the first with 4000", async () => {
  const host = await hostForTest();
  const first = await host.guest();
  await startGame([first]);
  const request = await first.request();
  const second = await host.guest(first.welcome.token);
  expect(await first.closed).toBe(4000);
  expect(second.welcome).toMatchObject({ player_id: first.welcome.player_id, name: "Ann" });
  second.answer(request);
  expect(await second.next("action_ack")).toMatchObject({ status: "accepted" });
  expect(second.state.lobby?.players[0].connected).toBe(true);
});
