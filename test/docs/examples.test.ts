import { execFile } from "node:child_process";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "shell-quote";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { TENBOU, tenbou } from "../kit/cli";
import { tempDir } from "../kit/host";
import { PAGES, blocksOf, proseOf } from "./manual";

const SESSIONS = PAGES.flatMap((page) => blocksOf(page, "console").map((text) => [page, text.split("\n")[0], text]));

/** "…" stands for any text. */
const patternOf = (shown: string): RegExp =>
  new RegExp(`^${shown.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", ".*")}$`, "s");

/** A folder with the files that the examples name. It is also the home of the default data folder. */
function readersFolder(): { cwd: string; env: NodeJS.ProcessEnv } {
  const cwd = tempDir();
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync(join(ROOT, "test/fixtures/0.1.0/game.tenbou"), join(cwd, "game.tenbou"));
  writeFileSync(join(cwd, "house.json"), blocksOf("docs/rules.md", "json")[0]);
  return { cwd, env: { ...process.env, HOME: cwd, APPDATA: cwd, XDG_CONFIG_HOME: cwd } };
}

test.each(SESSIONS)("%s prints what it shows from %s on", async (_page, _first, text) => {
  const folder = readersFolder();
  const [before, ...steps] = text.split(/^\$ tenbou /m);
  expect(before).toBe("");
  for (const [command, ...shown] of steps.map((step) => step.split("\n"))) {
    const { stdout } = await promisify(execFile)(process.execPath, [TENBOU, ...parse(command).map(String)], folder);
    expect(stdout, command).toMatch(patternOf(shown.join("\n")));
  }
});

test("docs/cli.md names every command", async () => {
  const { stdout } = await tenbou("--help");
  const commands = [...stdout.matchAll(/^ {2}(\w[\w-]*)/gm)].map(([, name]) => name);
  expect(commands.filter((name) => !proseOf("docs/cli.md").includes(`| \`${name}`))).toEqual(["help"]);
});
