import { expect, test, vi } from "vitest";
import { COVER_AFTER_MS } from "../../src-main/lobby/place";
import { FakeClock } from "../kit/clock";
import { hostForTest, startGame } from "./tables";

/** Ann deals, and has been asked for her first discard. */
async function annOnTurn() {
  const clock = new FakeClock();
  const host = await hostForTest({ clock });
  const [ann, ben] = [await host.guest(), await host.guest()];
  await startGame([ann, ben]);
  return { clock, host, ann, ben, request: await ann.request() };
}

test("a person who comes back in time finds the same request, with the clock still running", async () => {
  const { clock, host, ann, ben, request } = await annOnTurn();
  await ann.close();
  await ben.next("state", ({ lobby }) => lobby?.players[0].connected === false);
  clock.advance(COVER_AFTER_MS - 1);
  const { state } = await host.guest(ann.welcome.token);
  expect(state.game?.request).toEqual({ ...request, time: { ...request.time, elapsed_ms: COVER_AFTER_MS - 1 } });
  expect(state.game?.observation).toEqual(ann.state.game?.observation);
});

test("a dropped person is covered after ten seconds, and gets the seat back with the events they missed", async () => {
  const { clock, host, ann, ben } = await annOnTurn();
  await ann.close();
  await ben.next("state", ({ lobby }) => lobby?.players[0].connected === false);
  clock.advance(COVER_AFTER_MS);
  const request = await ben.request();
  expect(ben.state.lobby?.players[0]).toMatchObject({ is_ai: false, ai_type: "dummy" });

  const back = await host.guest(ann.welcome.token);
  expect(back.state.lobby?.players[0]).toMatchObject({ ai_type: null, connected: true });
  expect(back.state.events[0]).toMatchObject({ type: "dahai", actor: 0, tsumogiri: true });
  ben.answer(request);
  await Promise.all([back.playOut(), ben.playOut()]);
  expect(back.messages.some((message) => message.type === "action_ack")).toBe(true);
});

test("with nobody connected the game waits, clocks and all", async () => {
  const { clock, host, ann, ben, request } = await annOnTurn();
  await Promise.all([ann.close(), ben.close()]);
  await vi.waitFor(() => expect(clock.pending).toBe(0), 30_000);
  clock.advance(3_600_000);
  expect((await host.guest(ann.welcome.token)).state.game?.request).toEqual(request);
  expect(host.runningGames()).toBe(1);
});

test("the default AI takes a leaver's seat, which is free again for the rematch", async () => {
  const { ann, ben } = await annOnTurn();
  ann.send({ type: "leave_lobby" });
  const { lobby } = await ben.playOut();
  expect(lobby?.players[0]).toMatchObject({ name: "Ann", is_ai: true, ai_type: "dummy" });
  expect(ann.state.lobby).toBeNull();
  ben.send({ type: "return_to_lobby" });
  expect((await ben.next("state")).lobby?.players.map(({ is_ai }) => is_ai)).toEqual([false, true, true]);
});

test("when the last person leaves, the game is played out at once and saved as theirs", async () => {
  const host = await hostForTest({ clock: new FakeClock() });
  const ann = await host.guest();
  const code = await startGame([ann], { pace: "normal", length: "east" });
  await ann.request();
  ann.send({ type: "leave_lobby" });
  await vi.waitFor(() => expect(host.runningGames()).toBe(0), 30_000);
  expect(await (await host.get("/api/replays", ann.welcome.token)).json()).toMatchObject([{ you: 0 }]);
  expect(await ann.refusal({ type: "join_lobby", code, name: "Ann" })).toMatch("does not exist");
});
