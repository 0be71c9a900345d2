/** What version 0.1.0 wrote, which every later one must open. A new format adds a folder, and never changes this one. */
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { tenbou } from "../kit/cli";
import { startTestHost, tempDir } from "../kit/host";

const FIXTURES = join(ROOT, "test/fixtures/0.1.0");
const FILE = join(FIXTURES, "game.tenbou");
const FINISHED = "6e2e4986a0e5fd10";
const { version: _, ...GAME } = JSON.parse(readFileSync(FILE, "utf8"));

let dataDir: string;
beforeEach(() => {
  dataDir = tempDir();
});
afterEach(() => rmSync(dataDir, { recursive: true }));

const copyDataFolder = () => cpSync(join(FIXTURES, "data"), dataDir, { recursive: true });
const json = async (...args: string[]) => JSON.parse((await tenbou(...args, "--data-dir", dataDir, "--json")).stdout);

test("the replay file imports, and comes back with its moves, chat and ledger", async () => {
  const { ids, ...report } = await json("import", FILE);
  expect(report).toEqual({ imported: 1, duplicates: 0, failures: [], notes: [] });
  expect(await json("export", ids[0], "--to", "tenbou")).toMatchObject(GAME);
});

test("the data folder lists its game and its bot, and exports the game whole", async () => {
  copyDataFolder();
  const [game, ...others] = await json("replays");
  expect([game, others]).toMatchObject([{ id: FINISHED, you: 0, complete: true }, []]);
  expect(game.players[1]).toMatchObject({ name: "Ume", score: 28000, rank: 1 });
  expect(await json("export", FINISHED, "--to", "tenbou")).toMatchObject(GAME);
  expect(await json("import", FILE)).toMatchObject({ imported: 0, duplicates: 1 });
  expect(await json("token", "list")).toMatchObject([{ name: "sample-bot", players: 3 }]);
});

test("the data folder's running game resumes where it stopped, and is played out and saved", async () => {
  copyDataFolder();
  const host = await startTestHost({ dataDir });
  try {
    const ann = await host.owner();
    const request = ann.state.game?.request ?? (await ann.request());
    expect(ann.state.lobby).toMatchObject({ code: "ZXQH4Q", options: { rules: { kiriage: true } } });
    expect(ann.state.game?.observation.players.map(({ river }) => river.length)).toEqual([5, 5, 5, 5]);
    const hand = "1m 6m 9m 3p 5p 7p 9p 2s 5s S P".split(" ");
    expect(request.possible_actions).toMatchObject(hand.map((pai) => ({ type: "dahai", pai })));
    ann.answer(request);
    const { game } = await ann.playOut();
    const saved = await (await host.get(`/api/replays/${game?.replay_id}`)).json();
    expect(saved).toMatchObject({ complete: true, chat: [{ name: "Ann", text: "Back in a minute" }] });
  } finally {
    await host.close();
  }
});
