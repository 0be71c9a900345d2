import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { type FakeElectron, fakeElectron } from "./fake-electron";

/** A fake Electron with an empty data folder and the given command line. The app is quit when the test ends. */
export function desktop(...args: string[]): FakeElectron {
  const userData = mkdtempSync(join(tmpdir(), "tenbou-shell-"));
  const electron = fakeElectron(userData);
  const { argv } = process;
  const errorListeners = process.listeners("uncaughtException");
  process.argv = ["tenbou-desktop", ...args];

  onTestFinished(async () => {
    process.argv = argv;
    process.removeAllListeners("uncaughtException");
    for (const listener of errorListeners) process.on("uncaughtException", listener);
    electron.dialog.showMessageBox.mockResolvedValue({ response: 1 });
    if (electron.app.exit.mock.calls.length === 0) electron.app.quit();
    await vi.waitUntil(() => electron.app.exit.mock.calls.length > 0, { timeout: 30_000 });
    rmSync(userData, { recursive: true, force: true });
  });
  return electron;
}

export function ownWindow({ windows, dialog }: FakeElectron) {
  return vi.waitUntil(
    () => {
      const [failure] = dialog.showErrorBox.mock.calls;
      if (failure) throw new Error(failure.join(": "));
      return windows[0];
    },
    { timeout: 30_000 },
  );
}
