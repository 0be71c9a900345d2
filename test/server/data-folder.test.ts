import { existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Library } from "../../src-main/replays/library";
import { startTestHost, tempDir } from "../kit/host";
import { hostForTest, startGame } from "../lobby/tables";

let dataDir: string;
beforeEach(() => {
  dataDir = tempDir();
});
afterEach(() => rmSync(dataDir, { recursive: true, force: true }));

const contents = () => readdirSync(dataDir).map((name) => [name, readFileSync(join(dataDir, name), "latin1")]);

function query(sql: string): unknown[] {
  const database = new Sqlite(join(dataDir, "host.db"), { readonly: true });
  const values = database.prepare(sql).pluck().all();
  database.close();
  return values;
}

test("the port, sessions and the owner's identity outlast a restart, and no token is stored", async () => {
  const before = await startTestHost({ dataDir });
  const [owner, guest] = [await before.owner(), await before.guest()];
  await guest.create("Ben");
  const address = join(dataDir, "host.json");
  expect(JSON.parse(readFileSync(address, "utf8"))).toEqual({ url: before.url, owner_token: before.ownerToken });
  if (process.platform !== "win32") expect(statSync(address).mode & 0o777).toBe(0o600);
  await before.close();
  expect(await guest.closed).toBe(1001);
  for (const token of [guest.welcome.token, before.ownerToken]) expect(contents().join()).not.toContain(token);

  const after = await startTestHost({ dataDir, port: undefined });
  expect(after.port).toBe(before.port);
  expect((await after.guest(guest.welcome.token)).welcome).toEqual({ ...guest.welcome, name: "Ben" });
  expect((await after.owner()).welcome.player_id).toBe(owner.welcome.player_id);
  await after.close();
});

test("an acknowledged action is in the journal, which gives way to one record when the game ends", async () => {
  const host = await startTestHost({ dataDir });
  const ann = await host.guest();
  await startGame([ann]);
  ann.answer(await ann.request());
  await ann.next("action_ack");
  const [header, entry] = ["header FROM running_games", "entry FROM journal"].map((source) =>
    JSON.parse(String(query(`SELECT ${source}`)[0])),
  );
  expect(entry).toMatchObject({ seat: 0, request_id: 1, status: "accepted" });

  const { game } = await ann.playOut();
  await vi.waitFor(() => expect(query("SELECT count(*) FROM journal")).toEqual([0]), 30_000);
  await host.close();
  const library = new Library(dataDir);
  const record = library.record(game?.replay_id ?? "");
  library.close();
  expect([record.seed, record.ledger[0]]).toEqual([header.seed, entry]);
  expect(JSON.stringify(ann.messages)).not.toContain(header.seed);
});

test("a port in use is refused before the data folder is made", async () => {
  const { port } = await hostForTest();
  await expect(startTestHost({ dataDir: join(dataDir, "new"), port })).rejects.toThrow(`Port ${port} is in use`);
  expect(contents()).toEqual([]);
});

test("a second host on one folder is refused, and the first is undisturbed", async () => {
  const first = await startTestHost({ dataDir });
  await expect(startTestHost({ dataDir })).rejects.toThrow("Another Tenbou is already running");
  expect(existsSync(join(dataDir, "host.json"))).toBe(true);
  await (await first.guest()).create("Ann");
  await first.close();
});

test("a folder that cannot be made is named", async () => {
  writeFileSync(join(dataDir, "file"), "");
  await expect(startTestHost({ dataDir: join(dataDir, "file", "data") })).rejects.toThrow(
    "Cannot write to the data folder",
  );
});

test.each(["host.db", "library.db"])("a %s that is newer is refused and left as it was", async (file) => {
  const path = join(dataDir, file);
  new Sqlite(path).exec("PRAGMA journal_mode = WAL; PRAGMA user_version = 999").close();
  const newer = contents();
  await expect(startTestHost({ dataDir })).rejects.toThrow(`${path} was written by a newer version of Tenbou`);
  expect(contents()).toEqual(newer);
});
