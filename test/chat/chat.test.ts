import { expect, test } from "vitest";
import { MAX_CHAT_LENGTH } from "../../src-shared/protocol/chat";
import type { Replay } from "../../src-shared/protocol/replays";
import { FakeClock } from "../kit/clock";
import { hostForTest, startGame } from "../lobby/tables";

test("a line reaches its own room only, and whoever comes later or comes back", async () => {
  const host = await hostForTest();
  const [ann, bob, eve] = await Promise.all([host.guest(), host.guest(), host.guest()]);
  expect(await ann.refusal({ type: "chat", text: "Anyone?" })).toMatch(/not in a lobby/);
  const code = await ann.create("Ann");
  await eve.create("Eve");
  ann.send({ type: "chat", text: " Hello,\n<b>all</b>\u202e ", sticker: "happy" });
  const { line } = await ann.next("chat");
  expect(line).toMatchObject({ name: "Ann", seat: 0, is_ai: false, text: "Hello, <b>all</b>", sticker: "happy" });
  await bob.join(code, "Bob");
  expect((await bob.next("chat_history")).lines).toEqual([line]);
  expect((await (await host.guest(bob.welcome.token)).next("chat_history")).lines).toEqual([line]);
  await eve.refusal({ type: "chat" });
  expect(JSON.stringify(eve.messages)).not.toContain("Hello");
});

test("an empty or long line, an unknown sticker and a flood are refused", async () => {
  const clock = new FakeClock();
  const ann = await (await hostForTest({ clock })).guest();
  await ann.create("Ann");
  expect(await ann.refusal({ type: "chat", text: " \n" })).toMatch(/text or a sticker/);
  expect(await ann.refusal({ type: "chat", text: "x".repeat(MAX_CHAT_LENGTH + 1) })).toMatch(/at most 200/);
  expect(await ann.refusal({ type: "chat", sticker: "../x" })).toMatch(/sticker/);
  for (let nth = 0; nth < 8; nth++) ann.send({ type: "chat", text: "🀄".repeat(MAX_CHAT_LENGTH) });
  expect(await ann.refusal({ type: "chat", sticker: "angry" })).toMatch(/too fast/);
  clock.advance(10_000);
  ann.send({ type: "chat", sticker: "sad" });
  expect((await ann.next("chat")).line).toMatchObject({ id: 9, sticker: "sad" });
});

test("a replay keeps what was said during its game and over its result, and nothing later", async () => {
  const host = await hostForTest();
  const ann = await host.guest();
  await startGame([ann]);
  ann.send({ type: "chat", sticker: "thinking" });
  const id = (await ann.playOut()).game?.replay_id;
  ann.send({ type: "chat", text: "Thanks" }, { type: "return_to_lobby" }, { type: "chat", text: "Again?" });
  await ann.next("chat", ({ line }) => line.text === "Again?");
  const { chat, events } = (await (await host.get(`/api/replays/${id}`, ann.welcome.token)).json()) as Replay;
  expect(chat).toEqual([
    { position: 2, seat: 0, name: "Ann", text: "", sticker: "thinking" },
    { position: events.length, seat: 0, name: "Ann", text: "Thanks" },
  ]);
});
