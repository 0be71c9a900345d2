import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { Library } from "../../src-main/replays/library";
import type { Review } from "../../src-shared/protocol/review";
import { isCostly } from "../../src-shared/review/words";
import { tenbou } from "../kit/cli";
import { tempDir } from "../kit/host";
import { fileOf, playedRecord } from "../kit/records";

const root = tempDir();
afterAll(() => rmSync(root, { recursive: true }));

const inLibrary = (name: string, ...args: string[]) => tenbou(...args, "--data-dir", join(root, name));
const json = async (name: string, ...args: string[]) => JSON.parse((await inLibrary(name, ...args, "--json")).stdout);
const oneDeal = (seed: string) => playedRecord(seed, "tenhou", { length: "single" });

test("a bad file is named, and the rest of its folder is imported", async () => {
  const logs = join(root, "logs");
  mkdirSync(join(logs, "deeper"), { recursive: true });
  writeFileSync(join(logs, "a.txt"), "not a log");
  writeFileSync(join(logs, "b.mjson"), fileOf(oneDeal("b"), "mjai"));
  writeFileSync(join(logs, "deeper", "b.JSON"), fileOf(oneDeal("b"), "tenhou6"));
  const { code, stdout } = await inLibrary("batch", "import", logs, "--json");
  const report = JSON.parse(stdout);
  expect([code, report]).toMatchObject([1, { imported: 1, duplicates: 1, failures: [{ file: join(logs, "a.txt") }] }]);
  const exported = await inLibrary("batch", "export", report.ids[0], "--to", "tenbou");
  expect(JSON.parse(exported.stdout).events).toEqual(oneDeal("b").events);
  const file = join(root, "exported");
  expect(await json("batch", "export", report.ids[0], "--to", "tenbou", "--out", file)).toEqual({ file });
  expect((await inLibrary("batch", "export", "missing", "--to", "mjai")).code).toBe(1);
  expect((await inLibrary("batch", "export", report.ids[0])).code).toBe(2);
});

test("of two copies of a game the first named is kept, though it is the slower to read", async () => {
  const [slow, quick] = [join(root, "slow"), join(root, "quick")];
  const chat = [{ position: 3, seat: 0, name: "Ann", text: "gl" }];
  writeFileSync(slow, gzipSync(fileOf({ ...oneDeal("twice"), chat }, "tenbou") + " ".repeat(30_000_000)));
  writeFileSync(quick, fileOf(oneDeal("twice"), "mjai"));
  const { ids } = await json("copies", "import", slow, quick);
  expect(await json("copies", "export", ids[0], "--to", "tenbou")).toMatchObject({ chat });
});

test("a library of several pages goes to a folder and comes back with nothing lost", async () => {
  mkdirSync(join(root, "old"));
  const library = new Library(join(root, "old"));
  const chat = [{ position: 3, seat: 0, name: "Ann", text: "gl" }];
  for (let nth = 0; nth < 103; nth++)
    await library.add(`g${nth}`, { ...oneDeal(`${nth}`), chat }, ["owner", "ann", null, null]);
  library.change("g7", { title: "../<b>best</b>", starred: true });
  library.close();

  expect(await json("old", "export", "--all", join(root, "first"))).toMatchObject({ games: 103 });
  await inLibrary("new", "import", join(root, "first"));
  await inLibrary("new", "export", "--all", join(root, "second"));
  const files = (name: string) =>
    readdirSync(join(root, name)).map((file) => readFileSync(join(root, name, file), "utf8"));
  expect(files("second")).toEqual(files("first"));
  expect(await json("new", "replays", "--starred")).toMatchObject([{ id: "g7", title: "../<b>best</b>", you: 0 }]);
});

test("review finds a player by name, and lists their costliest decisions first", async () => {
  const [file, record] = [join(root, "named"), playedRecord("costly", "tenhou", { length: "east" })];
  writeFileSync(file, fileOf(record, "tenbou"));
  const [whole, top, stranger] = await Promise.all([
    json("none", "review", file, "--seat", "2"),
    json("none", "review", file, "--player", record.players[2].name, "--top", "2"),
    inLibrary("none", "review", file, "--player", "Nobody"),
  ]);
  const mistakes = (whole as Review).decisions.filter(isCostly).sort((a, b) => b.loss - a.loss);
  expect(mistakes.length).toBeGreaterThan(2);
  expect(top).toEqual({ ...whole, decisions: mistakes.slice(0, 2) });
  expect([stranger.code, stranger.stderr]).toEqual([1, expect.stringContaining(record.players[0].name)]);
});

test("review prints JSON with tiles by name, and writes a page", async () => {
  const [file, page] = [join(root, "game"), join(root, "review.html")];
  writeFileSync(file, fileOf(oneDeal("review"), "mjlog").replace(/owari="[^"]*"/, ""));
  const { seat, decisions } = await json("none", "review", file, "--seat", "1", "--html", page);
  const turn = decisions.find(({ kind }: { kind: string }) => kind === "efficiency");
  expect([seat, turn.choices[0].discard]).toEqual([1, expect.stringMatching(/^(\d[mps]r?|[ESWNPFC])$/)]);
  expect(readFileSync(page, "utf8")).toContain(turn.explanation);
});

test.each([
  { args: ["replays"], code: 0, stdout: "[]", stderr: "no library" },
  { args: ["export", "g1", "--to", "mjai"], code: 1, stdout: "", stderr: "no library" },
  { args: ["export", "--all", join(root, "mistyped", "backup")], code: 1, stdout: "", stderr: "no library" },
  { args: ["review", "0123456789abcdef"], code: 1, stdout: "", stderr: "no library" },
  { args: ["token", "list"], code: 0, stdout: "[]", stderr: "" },
  { args: ["token", "revoke", "nobody"], code: 1, stdout: "", stderr: "nobody" },
])("$args.0 $args.1 creates no data folder", async ({ args, code, stdout, stderr }) => {
  const result = await inLibrary("mistyped", ...args, "--json");
  expect([result.code, result.stdout.trim(), result.stderr]).toEqual([code, stdout, expect.stringContaining(stderr)]);
  expect(existsSync(join(root, "mistyped"))).toBe(false);
});

test("review says that a folder is not a file", async () => {
  const { code, stderr } = await inLibrary("none", "review", root);
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${root}: is a folder`)]);
});
