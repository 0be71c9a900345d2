import { join } from "node:path";
import type { BrowserWindow, Event, Session, WebContents } from "electron";
import type { ElectronApi } from "./api";
import { showContextMenu } from "./menu";
import { shellText } from "./system-language";

/** For copying an invitation, and for playing full screen. Electron's default is to grant everything. */
const PERMISSIONS = ["clipboard-sanitized-write", "fullscreen"];

const originOf = (url: string): string | undefined => (URL.canParse(url) ? new URL(url).origin : undefined);
const isInvitation = (url: string): boolean => /^https?:\/\/[^/]+\/join\/\w+$/.test(url);

/** Opens the app's windows. Each has a session that lives in memory only, and can never leave its one origin. */
export class Windows {
  private readonly origins = new Map<Session, string>();

  constructor(
    private readonly electron: ElectronApi,
    private readonly bundleDir: string,
  ) {
    electron.app.on("web-contents-created", (_event, page) => this.confine(page));
  }

  /** The only window with the preload script, and so the only one that can be the owner. */
  openOwn(url: string): BrowserWindow {
    const window = this.open(url, "tenbou", join(this.bundleDir, "preload.cjs"));
    window.webContents.setWindowOpenHandler(({ url: link }) => {
      // A friend's table is a page from their machine: it gets a window and a session of its own, with no preload.
      const origin = originOf(link);
      if (origin && isInvitation(link)) this.open(link, `guest ${origin}`);
      return { action: "deny" };
    });
    return window;
  }

  private open(url: string, partition: string, preload?: string): BrowserWindow {
    const window = new this.electron.BrowserWindow({
      width: 1280,
      height: 840,
      minWidth: 640,
      minHeight: 480,
      backgroundColor: "#10201c",
      icon: join(this.bundleDir, "icon.png"),
      webPreferences: {
        session: this.sessionFor(url, partition),
        preload,
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        webviewTag: false,
        spellcheck: false,
        backgroundThrottling: false,
      },
    });
    window.loadURL(url).catch((error: NodeJS.ErrnoException) => {
      // A load is aborted by closing or reloading the window, which is no failure.
      if (error.code === "ERR_ABORTED" || window.isDestroyed()) return;
      const message = shellText("shell.cannotLoad", { address: new URL(url).host });
      this.electron.dialog.showMessageBox(window, { type: "error", message, detail: error.message });
    });
    return window;
  }

  private sessionFor(url: string, partition: string): Session {
    const session = this.electron.session.fromPartition(partition, { cache: false });
    this.origins.set(session, new URL(url).origin);
    session.setPermissionRequestHandler((_page, permission, grant) => grant(PERMISSIONS.includes(permission)));
    session.setPermissionCheckHandler((_page, permission) => PERMISSIONS.includes(permission));
    // The checker downloads its dictionaries.
    session.setSpellCheckerEnabled(false);
    return session;
  }

  private confine(page: WebContents): void {
    const stayHome = (event: Event<{ url: string }>): void => {
      const home = this.origins.get(page.session);
      if (!home || originOf(event.url) !== home) event.preventDefault();
    };
    page.on("will-navigate", stayHome);
    page.on("will-frame-navigate", stayHome);
    page.on("will-redirect", stayHome);
    page.on("will-attach-webview", (event) => event.preventDefault());
    page.setWindowOpenHandler(() => ({ action: "deny" }));
    page.on("context-menu", (_event, target) => showContextMenu(this.electron, target));
    // The game lives in a host, so a crashed page has lost nothing. One that never started would only fail again.
    page.on("render-process-gone", (_event, { reason }) => {
      if (reason !== "clean-exit" && reason !== "launch-failed") page.reload();
    });
  }
}
