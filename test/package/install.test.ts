import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { bin, dependencies, version } from "../../package.json";
import { ROOT } from "../../scripts/paths.js";
import { expectServesGame } from "./play-hand";

/** The real installs need the registry, and may compile SQLite three times. */
const REAL_INSTALLS = process.env.TENBOU_TEST_INSTALLS === "1";
const TARBALL = `tenbou-${version}.tgz`;

async function shell(command: string, cwd: string, env = {}): Promise<string> {
  const run = promisify(exec)(command, { cwd, env: { ...process.env, ...env } });
  const { stdout } = await run.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)));
  return stdout;
}

/** Packs the build as it is: other tests are using it. */
const pack = (into: string) => shell(`npm pack --pack-destination "${into}"`, ROOT, { TENBOU_INSTALLING: "1" });

/** What npm would do, except that the package's `dependencies`, and only they, are borrowed from the checkout. */
async function unpack(project: string): Promise<void> {
  await pack(project);
  await shell(`tar -xzf ${TARBALL}`, project);
  for (const name of Object.keys(dependencies)) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), link, "junction");
  }
  renameSync(join(project, "package"), join(project, "node_modules", "tenbou"));
}

const WAYS = [
  { way: "the unpacked tarball", runs: true, install: unpack },
  {
    way: "an install of the tarball",
    runs: REAL_INSTALLS,
    install: (project: string) => pack(project).then(() => shell(`npm install ./${TARBALL}`, project)),
  },
  {
    way: "an install from git",
    runs: REAL_INSTALLS,
    install: (project: string) => shell(`npm install "git+${pathToFileURL(ROOT)}"`, project),
  },
];

for (const { way, runs, install } of WAYS) {
  describe.runIf(runs)(way, () => {
    let project: string;
    const command = () => join(project, "node_modules", "tenbou", bin.tenbou);

    beforeAll(async () => {
      project = mkdtempSync(join(tmpdir(), "tenbou-install-"));
      writeFileSync(join(project, "package.json"), '{ "type": "module" }');
      await install(project);
    }, 900_000);
    afterAll(() => rmSync(project, { recursive: true, maxRetries: 5 }));

    test.runIf(install !== unpack)("npm links the `tenbou` command", async () => {
      expect(await shell("npx --no -- tenbou --version", project)).toBe(`${version}\n`);
    });

    test("`tenbou serve` serves the page and plays a game", async () => {
      const args = [command(), "serve", "--port", "0", "--data-dir", "data", "--json"];
      const host = spawn(process.execPath, args, { cwd: project, stdio: ["ignore", "pipe", "inherit"] });
      const exited = once(host, "exit");
      onTestFinished(async () => {
        host.kill();
        await exited;
      });
      const [ready] = await once(createInterface(host.stdout), "line");
      const { url, owner_token } = JSON.parse(ready);
      await expectServesGame(url, owner_token);
    });

    test("`tenbou arena` plays on worker threads", async () => {
      const options = "--seats default,random,random,random --games 4 --length single --workers 2 --data-dir data";
      const report = await shell(`node "${command()}" arena ${options} --json`, project);
      expect(JSON.parse(report)).toMatchObject({ games: 4 });
    });

    test("the manual's example of the library type-checks and prints what it says", async () => {
      const manual = readFileSync(join(ROOT, "docs", "library.md"), "utf8");
      const [, example, output] = /```ts\n(.+?)```.+?```text\n(.+?)```/s.exec(manual) ?? [];
      writeFileSync(join(project, "bot.ts"), `${example}\n// @ts-expect-error\n() => shanten("123m");`);
      const tsc = join(ROOT, "node_modules", "typescript", "bin", "tsc");
      await shell(`node "${tsc}" --strict --module nodenext --target es2022 bot.ts`, project);
      expect(await shell("node bot.js", project)).toBe(output);
    });
  });
}
