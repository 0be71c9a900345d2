import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { ImportedGame, Replay } from "../../src-shared/protocol/replays";
import type { Review } from "../../src-shared/protocol/review";
import type { Statistics } from "../../src-shared/protocol/statistics";
import { drawsOf } from "../../src-shared/table/draws";
import { type TestHost, startTestHost, tempDir } from "../kit/host";
import { fileOf, imported, playedRecord } from "../kit/records";

const record = playedRecord("api", "tenhou", { length: "single" });
let host: TestHost;
beforeAll(async () => {
  host = await startTestHost();
});
afterAll(() => host.close());

const call = (method: string, path: string, body: string | Uint8Array, token = host.ownerToken) =>
  fetch(`${host.url}/api${path}`, { method, body, headers: { Authorization: `Bearer ${token}` } });
const upload = (file: string | Uint8Array) => call("POST", "/library/import?name=game", file);
const add = async (file: string) => ((await (await upload(file)).json()) as ImportedGame[])[0];
const read = async <Body>(path: string, token?: string) =>
  (await (await host.get(`/api${path}`, token)).json()) as Body;

test("a game is one game in every format, and comes back as it went in", async () => {
  const { id, duplicate } = await add(fileOf(record, "tenbou"));
  expect(duplicate).toBe(false);
  for (const format of ["mjai", "tenhou6", "tenbou"] as const) {
    const file = await (await host.get(`/api/replays/${id}/file/${format}`)).text();
    expect(file).toBe(fileOf(record, format));
    expect(await add(file)).toMatchObject({ id, duplicate: true });
  }
  const { walls, events } = await read<Replay>(`/replays/${id}`);
  const { draws } = drawsOf(events);
  expect(walls?.[0].slice(0, draws.length)).toEqual(draws);
});

test("what cannot be read, written or searched for is refused with the cause", async () => {
  const { id } = await add(fileOf(playedRecord("two", "duel", { length: "single" }), "tenbou"));
  const refusals = [
    [await upload("hello"), 400, "log.unknownFormat"],
    [await upload("https://tenhou.net/0/?log=2024060112gm-00a9-0000-0123abcd"), 400, "log.replayLink"],
    [await upload(new Uint8Array(33 * 2 ** 20)), 400, "log.tooLarge"],
    [await host.get(`/api/replays/${id}/file/mjai`), 400, "log.cannotExpress"],
    [await host.get(`/api/replays/${id}/review/2`), 400, "review.refusals.noSuchSeat"],
    [await host.get("/api/replays?since=soon"), 400, "replays.refusals.badQuery"],
    [await call("PATCH", `/replays/${id}`, JSON.stringify({ title: "x".repeat(101) })), 400, "host.badBody"],
  ] as const;
  for (const [response, status, key] of refusals)
    expect([response.status, await response.json()]).toMatchObject([status, { key }]);
});

test("a review goes into the player's statistics", async () => {
  const { id } = await add(fileOf(record, "tenbou"));
  const { losses, decisions } = await read<Review>(`/replays/${id}/review/2`);
  const [statistics] = await read<Statistics[]>(
    `/statistics?${new URLSearchParams({ player: record.players[2].name })}`,
  );
  expect(decisions.length).toBeGreaterThan(0);
  expect(statistics).toMatchObject({ losses, games: [{ id, seat: 2, reviewed: true }] });
});

test("a guest opens, reviews and downloads their own game, and no other", async () => {
  const { token, player_id } = (await host.guest()).welcome;
  const shelving = { id: "theirs", title: "", starred: false, people: [null, player_id, null, null] };
  await add(fileOf({ ...playedRecord("guest", "tenhou", { length: "single" }), shelving, llm: [] }, "tenbou"));
  const { id: other } = await add(fileOf(record, "tenbou"));
  for (const part of ["", "/file/mjai", "/review/1", "/report/1"]) {
    expect((await host.get(`/api/replays/theirs${part}`, token)).status).toBe(200);
    expect((await host.get(`/api/replays/${other}${part}`, token)).status).toBe(404);
  }
  const download = async (as?: string) =>
    imported(await (await host.get("/api/replays/theirs/file/tenbou", as)).text());
  expect([(await download()).llm, (await download(token)).llm]).toEqual([[], undefined]);
  expect((await call("PATCH", "/replays/theirs", '{"deleted":true}', token)).status).toBe(403);
});

test("the library is written to a folder that the owner names", async () => {
  const folder = tempDir();
  await add(fileOf(record, "tenbou"));
  const { games } = await read<{ games: number }>("/library");
  const page = await (await call("POST", "/library/export", JSON.stringify({ folder: join(folder, "new") }))).json();
  expect(page).toMatchObject({ written: games, last: null });
  expect(readdirSync(join(folder, "new"))).toHaveLength(games);
  rmSync(folder, { recursive: true });
});
