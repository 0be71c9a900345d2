import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { fileOf, imported, playedRecord } from "../kit/records";

const folder = mkdtempSync(join(tmpdir(), "tenbou-formats-"));
afterAll(() => rmSync(folder, { recursive: true }));

const record = playedRecord("commands", "tenhou", { length: "east" });
writeFileSync(join(folder, "GAME.JSON"), fileOf(record, "mjlog"));
writeFileSync(join(folder, "duel.tenbou"), fileOf(playedRecord("commands", "duel"), "tenbou"));
writeFileSync(join(folder, "broken.mjson"), '{"type":"start_kyoku"}');

const tenbou = (...args: string[]) =>
  spawnSync(process.execPath, [join(ROOT, "bin", "tenbou.js"), ...args], { cwd: folder, encoding: "utf8" });

test("convert writes to standard output or to a file, whatever the extension", () => {
  const { status, stdout } = tenbou("convert", "GAME.JSON", "--to", "mjai");
  expect(status).toBe(0);
  expect(imported(stdout).events).toEqual(record.events);
  expect(tenbou("convert", "GAME.JSON", "--to", "mjai", "--out", "out.mjson").stdout).toBe("");
  expect(readFileSync(join(folder, "out.mjson"), "utf8")).toBe(stdout);
});

test("convert writes nothing for a game that the format cannot express", () => {
  const { status, stderr } = tenbou("convert", "duel.tenbou", "--to", "tenhou6", "--out", "duel.json");
  expect([status, stderr]).toEqual([1, expect.stringContaining("duel.tenbou: tenhou6 cannot express a game for two")]);
  expect(existsSync(join(folder, "duel.json"))).toBe(false);
});

test("verify goes on past a bad file", () => {
  const { status, stdout } = tenbou("verify", "broken.mjson", "GAME.JSON", "duel.tenbou", "--json");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    games: 2,
    failures: [{ file: "broken.mjson", message: expect.stringContaining('line 1: start_kyoku: the field "tehais"') }],
  });
});
