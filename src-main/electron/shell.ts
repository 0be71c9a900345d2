/** The desktop app: the host that `tenbou serve` runs, and a window on its page. */
import { join } from "node:path";
import { startHost } from "../host";
import type { ElectronApi } from "./api";
import { serveBridge } from "./bridge";
import { guardQuitting, stayAwakeDuringGames } from "./hosting";
import { Inbox, filesOfLaunch, launchSchema } from "./inbox";
import { setApplicationMenu } from "./menu";
import { followSystemLanguage, shellText } from "./system-language";
import { Windows } from "./windows";

/** `bundleDir` holds the preload script, the icon and the page. */
export function runShell(electron: ElectronApi, bundleDir: string): void {
  const { app, dialog } = electron;
  const inbox = new Inbox(electron);
  const files = filesOfLaunch(electron);

  // All of this must come before `ready`.
  app.enableSandbox();
  app.on("open-file", (event, path) => {
    event.preventDefault();
    inbox.add([path]);
  });
  if (!app.requestSingleInstanceLock({ files })) {
    app.quit();
    return;
  }
  inbox.add(files);
  app.on("second-instance", (_event, _argv, _folder, launch) => {
    inbox.add(launchSchema.safeParse(launch).data?.files ?? []);
  });

  openApp(electron, bundleDir, inbox).catch((error: Error) => {
    dialog.showErrorBox(shellText("shell.cannotStart"), error.message);
    app.exit(1);
  });
}

async function openApp(electron: ElectronApi, bundleDir: string, inbox: Inbox): Promise<void> {
  const { app } = electron;
  await app.whenReady();
  reportUncaughtErrors(electron);
  await followSystemLanguage(electron);
  const host = await startHost({ dataDir: app.getPath("userData"), webRoot: join(bundleDir, "web"), discovery: true });
  const window = new Windows(electron, bundleDir).openOwn(host.url);

  serveBridge(electron, { page: window.webContents, origin: new URL(host.url).origin, token: host.ownerToken }, inbox);
  setApplicationMenu(electron, window, inbox);
  stayAwakeDuringGames(electron, host);
  guardQuitting(electron, window, host);
  app.on("second-instance", () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
}

/** Electron's own box would freeze every table until it was dismissed. A repeating error gets one box at a time. */
function reportUncaughtErrors({ dialog }: ElectronApi): void {
  let showing = false;
  process.on("uncaughtException", async (error) => {
    console.error(error);
    if (showing) return;
    showing = true;
    await dialog.showMessageBox({ type: "error", message: shellText("shell.unexpectedError"), detail: error.message });
    showing = false;
  });
}
