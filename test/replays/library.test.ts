import { rmSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { playerStatistics } from "../../src-main/analysis/statistics";
import { entryOf } from "../../src-main/replays/entry";
import { Library, OWNER } from "../../src-main/replays/library";
import type { ReplayQuery } from "../../src-shared/protocol/replay-query";
import { roundCounts, roundsIn } from "../../src-shared/table/round-counts";
import { tempDir } from "../kit/host";
import { playedRecord } from "../kit/records";

const GUEST = { personId: "guest", isOwner: false };
const RECORDS = [
  { names: ["Ann", "Bob", "Bob", "100%"], preset: "tenhou", people: ["owner", "guest", null, null] },
  { names: ["Ａｎｎａ", "Ann", "O'Neil"], preset: "tenhou-3p", people: [null, "owner", null] },
  { names: ["Bob", "Cy", "Di", "Ann"], preset: "tenhou", people: [null, null, null, null] },
].map(({ names, preset, people }, nth) => ({
  people,
  record: {
    ...playedRecord(`game ${nth}`, preset as "tenhou", { length: "east" }),
    players: names.map((name) => ({ name, is_ai: false })),
    finished_at: `2024-06-0${nth + 1}T12:00:00.000Z`,
  },
}));

let dataDir: string;
let library: Library;
beforeEach(async () => {
  dataDir = tempDir();
  library = new Library(dataDir);
  for (const [nth, { record, people }] of RECORDS.entries()) await library.add(`g${nth}`, record, people);
});
afterEach(() => {
  library.close();
  rmSync(dataDir, { recursive: true });
});

const ids = (query: ReplayQuery, reader = OWNER) =>
  library
    .list(query, reader)
    .map(({ id }) => id)
    .join(" ");
const rankOf = (id: string, seat: number) => library.summary(id, OWNER)?.players[seat].rank;

test.each<[ReplayQuery, string]>([
  [{}, "g2 g1 g0"],
  [{ search: "ANNA" }, "g1"],
  [{ search: "bob cy" }, "g2"],
  [{ search: "%" }, "g0"],
  [{ search: "o'n" }, "g1"],
  [{ player: "Bob" }, "g2 g0"],
  [{ player: "Bo" }, ""],
  [{ preset: "tenhou-3p" }, "g1"],
  [{ length: "south" }, ""],
  [{ since: "2024-06-02T00:00:00.000Z", before: "2024-06-03T00:00:00.000Z" }, "g1"],
  [{ limit: 2 }, "g2 g1"],
  [{ after: "g1" }, "g0"],
  [{ player: "Ann", after: "g2", limit: 1 }, "g1"],
])("%j lists '%s'", (query, expected) => {
  expect(ids(query)).toBe(expected);
});

test("a placement is the named player's, or else the reader's own", () => {
  expect(ids({ player: "Cy", rank: rankOf("g2", 1) })).toBe("g2");
  expect(ids({ player: "Cy", rank: rankOf("g2", 2) })).toBe("");
  expect(ids({ rank: rankOf("g0", 1) }, GUEST)).toBe("g0");
  expect(ids({ rank: rankOf("g0", 0) }, GUEST)).toBe("");
});

test("no query shows a guest a game that they were not in", () => {
  for (const query of [{}, { player: "Ann" }, { search: "ann" }, { after: "g2" }]) expect(ids(query, GUEST)).toBe("g0");
  expect(library.summary("g2", GUEST)).toBeUndefined();
  expect(playerStatistics(library, "Ann", GUEST).flatMap(({ games }) => games)).toMatchObject([{ id: "g0" }]);
});

test("a star and a title can be searched for", () => {
  library.change("g0", { title: "The comeback", starred: true });
  expect([ids({ starred: "true" }), ids({ search: "comeback ann" })]).toEqual(["g0", "g0"]);
  expect(library.change("missing", { starred: true })).toBe(false);
});

test("a deletion can be undone for a day, and then the game is erased", () => {
  library.change("g1", { deleted: true });
  expect([ids({}), library.count(), library.summary("g1", OWNER)]).toEqual(["g2 g0", 2, undefined]);
  library.purge();
  library.change("g1", { deleted: false });
  expect(library.record("g1")).toEqual(RECORDS[1].record);
  library.change("g1", { deleted: true });
  library.purge(Date.now() + 25 * 3_600_000);
  expect([library.change("g1", { deleted: false }), library.packed("g1")]).toEqual([false, undefined]);
});

test("importing a game again keeps one copy, and brings back one that was deleted", () => {
  const entry = entryOf(RECORDS[0].record);
  expect(library.import(entry)).toMatchObject({ id: "g0", duplicate: true });
  library.change("g0", { deleted: true });
  expect(library.import(entry).duplicate).toBe(false);
  expect(library.count()).toBe(3);
});

test("a log that stops early is stored beside the whole game, and is in no statistics", () => {
  const { record } = RECORDS[2];
  const events = record.events.slice(0, record.events.findIndex(({ type }) => type === "end_kyoku") + 1);
  const shelving = { id: "g2", title: "", starred: false, people: [null, null, null, null] };
  const { id } = library.import(entryOf({ ...record, events, shelving }));
  expect(library.summary(id, OWNER)).toMatchObject({ complete: false, rounds: 1 });
  expect(library.summary("g2", OWNER)?.complete).toBe(true);
  expect(playerStatistics(library, "Cy", OWNER)[0].games).toHaveLength(1);
});

test("statistics keep tables of three and four apart, and count by rounds", () => {
  const [four, three] = playerStatistics(library, "Ann", OWNER);
  expect([four.games.map(({ id }) => id), three.games.map(({ id }) => id)]).toEqual([["g0", "g2"], ["g1"]]);
  const { events } = RECORDS[1].record;
  expect(three.avg_placement).toBe(rankOf("g1", 1));
  expect(three.call_rate).toBe(roundCounts(events, 1).calls / roundsIn(events));
});
