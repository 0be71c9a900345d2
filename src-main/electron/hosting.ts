/** What the desktop owes to the games that it is hosting. */
import type { BrowserWindow, Event } from "electron";
import type { Host } from "../host";
import type { ElectronApi } from "./api";
import { shellText } from "./system-language";

/** Far below the shortest time after which a system sleeps. */
const AWAKE_CHECK_MS = 5000;

export function stayAwakeDuringGames({ app, powerSaveBlocker }: ElectronApi, host: Host): void {
  let blocker: number | null = null;
  const timer = setInterval(() => {
    if (host.runningGames() > 0) {
      blocker ??= powerSaveBlocker.start("prevent-app-suspension");
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
  }, AWAKE_CHECK_MS);
  app.once("will-quit", () => clearInterval(timer));
}

/** Asks before ending a game, and closes the host before the process ends. */
export function guardQuitting({ app, dialog }: ElectronApi, window: BrowserWindow, host: Host): void {
  let consent: "none" | "asking" | "given" = "none";

  const confirm = async (event: Event): Promise<void> => {
    const count = host.runningGames();
    if (consent === "given" || count === 0) return;
    event.preventDefault();
    if (consent === "asking") return;
    consent = "asking";
    // Not the synchronous dialog, which would freeze every table.
    const { response } = await dialog.showMessageBox(window, {
      type: "question",
      message: shellText("shell.quit.question", { count }),
      detail: shellText("shell.quit.detail"),
      buttons: [shellText("shell.quit.cancel"), shellText("shell.quit.confirm")],
      defaultId: 0,
      cancelId: 0,
    });
    consent = response === 1 ? "given" : "none";
    if (consent === "given") app.quit();
  };

  window.on("close", confirm);
  app.on("before-quit", confirm);
  // On every platform, and even if a friend's table is still open: a host with no window could not be controlled.
  window.on("closed", () => {
    consent = "given";
    app.quit();
  });
  app.once("will-quit", (event) => {
    event.preventDefault();
    host.close().finally(() => app.exit());
  });
}
