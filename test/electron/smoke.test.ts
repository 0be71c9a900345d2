import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { _electron } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { electronBinary, electronEnvironment, hasDisplay } from "../../scripts/electron.js";
import { SHELL } from "../../scripts/paths.js";
import { expectServesGame } from "../package/play-hand";

const executablePath = electronBinary();
const canRun = executablePath !== undefined && hasDisplay();
if (!canRun)
  console.warn("The test in real Electron is skipped: it needs a display, and `npm start` to have run once.");

test.runIf(canRun)(
  "in real Electron, the window shows the page without Node, and its secret is the owner's",
  async () => {
    const userData = mkdtempSync(join(tmpdir(), "tenbou-smoke-"));
    const args = [SHELL, `--user-data-dir=${userData}`];
    const app = await _electron.launch({ executablePath, args, env: electronEnvironment() });
    onTestFinished(async () => {
      await app.close();
      rmSync(userData, { recursive: true, force: true, maxRetries: 5 });
    });

    const page = await app.firstWindow();
    await page.getByRole("button", { name: "Play now" }).waitFor();
    expect(await page.evaluate("[typeof require, typeof process]")).toEqual(["undefined", "undefined"]);
    await expectServesGame(page.url(), await page.evaluate<string>("window.tenbou.ownerToken()"));
  },
);
