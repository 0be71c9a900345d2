import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import root from "../../package.json";
import { SQLITE_ADDON } from "../../scripts/electron.js";
import shell from "../../src-main/electron/package.json";
import { Game } from "../../src-main/engine/game";
import { seededSource } from "../../src-main/engine/seeded-source";
import type { DecideTask } from "../../src-main/seats/strategy.worker";
import type { DesktopBridge } from "../../src-shared/protocol/desktop";
import { PRESETS } from "../../src-shared/rules/presets";
import { fold } from "../../src-shared/table/apply";
import { mask } from "../../src-shared/table/mask";
import { expectServesGame } from "../package/play-hand";
import type { FakeElectron } from "./fake-electron";
import { desktop, ownWindow } from "./launch";
import { pack } from "./pack";

const folder = mkdtempSync(join(tmpdir(), "tenbou-packed-"));
let packed: Awaited<ReturnType<typeof pack>>;

beforeAll(async () => {
  packed = await pack(folder);
}, 180_000);
// Windows cannot delete an addon that is loaded.
afterAll(() => (process.platform === "win32" ? undefined : rmSync(folder, { recursive: true })));

/** Runs a window's preload script as the sandbox does: with `electron` and no other module. */
function preload({ windows: [window], invoke }: FakeElectron): DesktopBridge {
  const page = window.webContents;
  const exposeInMainWorld = vi.fn();
  const ipcRenderer = Object.assign(page.ipc, { invoke: (channel: string) => invoke(channel, page) });
  const modules: Record<string, object> = { electron: { contextBridge: { exposeInMainWorld }, ipcRenderer } };
  runInNewContext(readFileSync(String(window.preferences.preload), "utf8"), { require: (id: string) => modules[id] });
  expect(exposeInMainWorld).toHaveBeenCalledWith("tenbou", expect.anything());
  return exposeInMainWorld.mock.calls[0][1];
}

test("the two packages agree on versions", () => {
  expect(shell.version).toBe(root.version);
  expect(root.dependencies).toMatchObject(shell.dependencies);
});

test("the addon and the page lie outside the archive, and SQLite's source is left out", () => {
  expect(existsSync(join(packed.unpacked, SQLITE_ADDON))).toBe(true);
  expect(existsSync(join(packed.unpacked, "dist", "web", "index.html"))).toBe(true);
  expect(existsSync(join(packed.app, "node_modules", "better-sqlite3", "deps"))).toBe(false);
});

test("the packed app opens its window, plays a hand as the owner and passes on an opened file", async () => {
  const electron = desktop();
  vi.stubGlobal("fakeElectron", electron.api);
  writeFileSync(join(packed.app, "node_modules", "electron.js"), "module.exports = globalThis.fakeElectron;");
  createRequire(import.meta.url)(packed.app);

  const window = await ownWindow(electron);
  const bridge = preload(electron);
  await expectServesGame(window.url, await bridge.ownerToken());

  const replay = join(folder, "evening.mjlog");
  writeFileSync(replay, "<mjloggm/>");
  const reported = new Promise((resolve) => bridge.onFilesOpened(resolve));
  electron.app.emit("second-instance", {}, [], "", { files: [replay] });
  expect(await reported).toEqual([{ name: "evening.mjlog", bytes: Buffer.from("<mjloggm/>") }]);
});

test("a packed worker thread runs on the packed libraries", async () => {
  const rules = PRESETS.tenhou;
  const game = new Game(rules, seededSource("packed", rules));
  game.deal();
  const [{ seat, actions }] = game.asks;
  const table = fold(game.events.map((event) => mask(event, seat)));
  const task: DecideTask = { view: { player: seat, rules, table, legal_actions: actions }, settings: {} };

  const { Piscina }: typeof import("piscina") = createRequire(join(packed.app, "package.json"))("piscina");
  const pool = new Piscina({ filename: join(packed.app, "dist", "strategy.worker.js"), maxThreads: 1 });
  onTestFinished(() => pool.destroy());
  expect(actions).toContainEqual(await pool.run(task));
});
