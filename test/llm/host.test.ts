import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { seededSource } from "../../src-main/engine/seeded-source";
import { type Cancel, systemClock } from "../../src-main/match/clock";
import { readGames } from "../../src-main/replays/formats/read";
import { DEFAULT_MOVE_MS, type LlmLog, type LlmOverview, PROVIDERS } from "../../src-shared/protocol/llm";
import type { Replay } from "../../src-shared/protocol/replays";
import { PRESETS } from "../../src-shared/rules/presets";
import { resolveRules } from "../../src-shared/rules/resolve";
import type { TestClient } from "../kit/client";
import { FakeClock } from "../kit/clock";
import { type TestHost, startTestHost, tempDir } from "../kit/host";
import { hostForTest } from "../lobby/tables";
import { LONG_DUEL, SOUND_REPLIES, faultsOf, seatFailingModels } from "./failing";
import { KEY, type MockProvider, move } from "./mocks/provider";
import { mockForTest } from "./testing";

/** A short wait passes at once, and a deadline only when the test says so. */
class HurriedClock extends FakeClock {
  override after(ms: number, callback: () => void): Cancel {
    return ms < 1000 ? systemClock.after(0, callback) : super.after(ms, callback);
  }
}

const WALLS = seededSource("llm", PRESETS.tenhou);

const read = async <Data>(host: TestHost, path: string) => (await (await host.get(`/api${path}`)).json()) as Data;
const seatsOf = async (host: TestHost) => (await read<LlmOverview>(host, "/llm")).seats;
const post = (host: TestHost, path: string, body: object) =>
  fetch(`${host.url}/api/llm${path}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${host.ownerToken}` },
    body: JSON.stringify(body),
  });

async function addModel(owner: TestClient, mock: MockProvider, settings: object = {}) {
  const before = owner.state.lobby?.players.length ?? 0;
  owner.send({ type: "add_ai", ai_type: "llm", llm: { ...mock.settings, ...settings } });
  return (await owner.next("state", ({ lobby }) => lobby?.players[before])).lobby?.players[before];
}

async function startOneDeal(owner: TestClient, mock: MockProvider, settings: object = {}) {
  await owner.create("Ann");
  await addModel(owner, mock, settings);
  owner.send({ type: "add_ai", ai_type: "dummy" }, { type: "add_ai", ai_type: "dummy" });
  owner.send({ type: "set_options", length: "single", pace: "instant", clock: null }, { type: "start_game" });
}

test.each(PROVIDERS)(
  "a game against %s goes through every failure, with no default and no illegal move",
  async (provider) => {
    const clock = new HurriedClock();
    const host = await hostForTest({ clock, tileSource: seededSource("llm", resolveRules("duel", LONG_DUEL)) });
    const owner = await host.owner();
    const [mock] = await seatFailingModels(owner, [provider], {}, () =>
      setTimeout(() => clock.advance(DEFAULT_MOVE_MS - 1), 20),
    );
    owner.send({ type: "start_game" });
    const id = (await owner.playOut()).game?.replay_id;

    const { ledger } = await read<Replay>(host, `/replays/${id}`);
    expect(new Set(ledger.map(({ status }) => status))).toEqual(new Set(["accepted"]));
    expect(Math.max(...ledger.map(({ elapsed_ms }) => elapsed_ms))).toBeLessThan(DEFAULT_MOVE_MS);
    expect(mock.rejected).toEqual([]);

    const [{ turns }] = await read<LlmLog[]>(host, `/llm/games/${id}`);
    const reasons = faultsOf(provider).map(([reason]) => reason);
    expect(turns.map(({ fallback }) => fallback)).toEqual([...Array(SOUND_REPLIES).fill(null), ...reasons]);
    for (const { prompt, played } of turns) {
      const [, reference] = /^Reference (\d+)/m.exec(prompt) ?? [];
      expect(prompt).toContain(`\n${reference}:${played?.replace("discard ", "")}`);
    }
    expect(await seatsOf(host)).toMatchObject([
      { moves: SOUND_REPLIES, stopped: "auth", fallbacks: { timeout: 1, malformed: 3 } },
    ]);
    expect(owner.messages.filter(({ type }) => type === "notice" || type === "error")).toMatchObject([
      { key: "llm.stopped.auth" },
    ]);
  },
);

test("only the owner adds a seat, and bad settings or a failed ping add none", async () => {
  const [host, mock] = [await hostForTest(), await mockForTest("openai")];
  const [owner, guest] = [await host.owner(), await host.guest()];
  await Promise.all([owner.create("Ann"), guest.create("Bob")]);
  const adding = (llm?: object) => ({ type: "add_ai", ai_type: "llm", llm: llm && { ...mock.settings, ...llm } });
  expect(await guest.refusal(adding({}))).toMatch(/Only the owner/);
  expect(await owner.refusal(adding())).toMatch(/needs 'llm'/);
  expect(await owner.refusal(adding({ api_key: " " }))).toMatch(/needs an API key/);
  expect(await owner.refusal(adding({ api_key: `${KEY}\nx` }))).toMatch(/printable/);
  expect(await owner.refusal(adding({ language: "fr" }))).toMatch(/language/);
  expect(await owner.refusal(adding({ persona: "../x" }))).toMatch(/persona/);
  expect(await owner.refusal(adding({ persona: "nobody" }))).toMatch(/no persona named nobody/);
  expect([...mock.calls, ...mock.rejected]).toEqual([]);
  expect(await owner.refusal(adding({ api_key: "sk-wrong-key" }))).toMatch(/API key/);
  const gone = adding({});
  await mock.close();
  expect(await owner.refusal(gone)).toMatch(/Nothing answered at the address/);
  expect(owner.state.lobby?.players).toHaveLength(1);
  expect((await host.get("/api/llm", guest.welcome.token)).status).toBe(403);
});

test("a seat is forgotten when it is removed, and when its room closes", async () => {
  const [host, mock] = [await hostForTest(), await mockForTest("grok")];
  const owner = await host.owner();
  await owner.create("Ann");
  const [first, second] = [await addModel(owner, mock), await addModel(owner, mock)];
  expect([first, second]).toMatchObject([{ name: "Hana", ai_type: "llm" }, { name: "Hana 2" }]);
  owner.send({ type: "remove_player", player_id: first?.id ?? "" });
  await owner.next("state");
  expect(await seatsOf(host)).toMatchObject([{ player_id: second?.id }]);
  owner.send({ type: "leave_lobby" });
  await owner.next("state", ({ lobby }) => !lobby);
  expect(await seatsOf(host)).toEqual([]);
});

test("the owner's own persona is kept as a file, and plays", async () => {
  const [host, mock] = [await hostForTest(), await mockForTest("compatible")];
  const text = "name: Old Salt\nperson: deckhand\n\nYou are a ship's captain.";
  expect((await post(host, "/personas", { name: "bunny", text })).status).toBe(400);
  expect((await post(host, "/personas", { name: "../captain", text })).status).toBe(400);
  expect(await (await post(host, "/personas", { name: "captain", text })).json()).toMatchObject({
    personas: [{ name: "captain", text }],
  });
  expect(readFileSync(join(host.dataDir, "personas", "captain.md"), "utf8")).toContain(text);
  const owner = await host.owner();
  await startOneDeal(owner, mock, { persona: "captain", language: "ja" });
  await owner.playOut();
  expect(owner.state.lobby?.players[1].name).toBe("Old Salt");
  expect(mock.turns[0]).toMatchObject({
    system: expect.stringMatching(/^You are a ship's captain.\n日本語/),
    turn: expect.stringContaining('deckhand "Ann"'),
  });
});

test("the record and its file keep the chat, the prompts and the last comment, and figures wait for the round's end", async () => {
  const [host, mock] = [await hostForTest({ tileSource: WALLS }), await mockForTest("gemini")];
  mock.script = ({ reference, menu }) =>
    move(reference, menu.size > 0 ? null : "Good game!", menu.size > 0 ? null : "cheer");
  const owner = await host.owner();
  await startOneDeal(owner, mock);
  owner.send({ type: "chat", text: "Good luck" });
  while (mock.turns.length === 0) owner.answer(await owner.request());
  expect(await seatsOf(host)).toMatchObject([{ calls: 1, moves: 0 }]);
  const id = (await owner.playOut()).game?.replay_id;
  await vi.waitFor(() => expect(JSON.stringify(owner.messages)).toContain("Good game!"), 30_000);

  const file = await (await host.get(`/api/replays/${id}/file/tenbou`)).arrayBuffer();
  const [{ record }] = readGames(new Uint8Array(file));
  expect(record?.chat).toMatchObject([
    { seat: 0, name: "Ann", text: "Good luck" },
    { seat: 1, name: "Hana", text: "Good game!", sticker: "cheer", position: record?.events.length },
  ]);
  expect(await read(host, "/llm/games")).toMatchObject([{ id }]);
  expect(record?.llm?.[0].turns).toHaveLength(mock.calls.length - 1);
  expect(await seatsOf(host)).toMatchObject([{ calls: mock.calls.length, cache_hits: mock.calls.length }]);
});

test("after a restart the seat plays the reference move until its key is entered again", async () => {
  const [dataDir, mock] = [tempDir(), await mockForTest("openai")];
  const first = await startTestHost({ dataDir, tileSource: WALLS });
  const before = await first.owner();
  await startOneDeal(before, mock);
  before.send({ type: "chat", text: "Before the restart" });
  while (mock.turns.length === 0) before.answer(await before.request());
  await first.close();

  const host = await startTestHost({ dataDir, tileSource: WALLS });
  onTestFinished(async () => {
    await host.close();
    rmSync(dataDir, { recursive: true });
  });
  const calls = mock.calls.length;
  const owner = await host.owner();
  const told = () => owner.messages.some(({ type }) => type === "notice");
  for (let request = owner.state.game?.request ?? (await owner.request()); ; request = await owner.request()) {
    owner.answer(request);
    if (told()) break;
  }
  const [{ player_id, stopped }] = await seatsOf(host);
  expect([stopped, mock.calls.length]).toEqual(["no_key", calls]);
  expect((await post(host, `/seats/${player_id}/key`, { api_key: "sk-wrong-key" })).status).toBe(400);
  expect((await post(host, `/seats/${player_id}/key`, { api_key: KEY })).status).toBe(200);
  await owner.playOut();
  expect(mock.calls.slice(calls).filter(({ menu }) => menu.size > 0)).not.toEqual([]);
  const { ledger, chat } = await read<Replay>(host, `/replays/${owner.state.game?.replay_id}`);
  expect(new Set(ledger.map(({ status }) => status))).toEqual(new Set(["accepted"]));
  expect(chat).toMatchObject([{ text: "Before the restart" }]);
});
