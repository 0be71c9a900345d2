import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ResultsFile, readResults } from "../../src-main/arena/results";
import { tempDir } from "../kit/host";
import { placed, shortMatch } from "./plans";

const folder = tempDir();
afterAll(() => rmSync(folder, { recursive: true }));

const plan = shortMatch("random,default", 4, "duel");
const gamesIn = async (file: string, ...others: string[]) => [...(await readResults(file, ...others)).records.keys()];

async function fileWith(name: string, games: number[], match = plan) {
  const file = await ResultsFile.open(join(folder, name), match);
  for (const game of games) file.add(placed(game, [1, 2]));
  return file.path;
}

test("a line that a kill cut short is dropped, and the file goes on", async () => {
  const path = await fileWith("cut", [0]);
  appendFileSync(path, '{"game":1,"rou');
  expect(await gamesIn(path)).toEqual([0]);
  expect(await gamesIn(await fileWith("cut", [1]))).toEqual([0, 1]);
});

test("a run can be made longer, and asked for fewer games without losing any", async () => {
  await fileWith("longer", [0, 1, 2, 3]);
  const path = await fileWith("longer", [4], { ...plan, games: 6 });
  expect((await ResultsFile.open(path, { ...plan, games: 2 })).records.size).toBe(2);
  expect(await readResults(path)).toMatchObject({ plan: { games: 6 }, records: { size: 5 } });
});

test("files merge by name or joined together, and a game counts once", async () => {
  const parts = [await fileWith("a", [0, 1]), await fileWith("b", [1, 2])];
  const joined = join(folder, "joined");
  const text = parts.map((part) => readFileSync(part, "utf8")).join("");
  writeFileSync(joined, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  expect(await gamesIn(parts[0], parts[1])).toEqual([0, 1, 2]);
  expect(await gamesIn(joined)).toEqual([0, 1, 2]);
});

test.each([
  { seed: "other" },
  { version: "0.0.1" },
  { seats: ["default", "random"] },
  { rules: { ...plan.rules, min_han: 2 } },
])("another match is neither continued nor merged (%#)", async (change) => {
  const [field] = Object.keys(change);
  const ours = await fileWith("ours", []);
  await expect(ResultsFile.open(ours, { ...plan, ...change })).rejects.toThrow(`"${field}"`);
  await expect(readResults(ours, await fileWith(field, [], { ...plan, ...change }))).rejects.toThrow(`"${field}"`);
});

test.each(["my notes\nand more", "no line end"])("a file that holds %j is refused and left as it was", async (text) => {
  const path = join(folder, "notes");
  writeFileSync(path, text);
  await expect(ResultsFile.open(path, plan)).rejects.toThrow("not an arena results file");
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("a damaged line is named", async () => {
  const path = await fileWith("damaged", [0]);
  appendFileSync(path, `${JSON.stringify(placed(1, [1, 2, 3]))}\n`);
  await expect(readResults(path)).rejects.toThrow("Line 3");
});
