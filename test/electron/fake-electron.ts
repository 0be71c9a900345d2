/** As much of Electron 31 as the shell uses, keeping the order of events that its documentation gives. */
import { EventEmitter } from "node:events";
import { vi } from "vitest";
import type { ElectronApi } from "../../src-main/electron/api";

/** Emits an event that a listener may cancel, and says whether it went ahead. */
export function attempt(emitter: EventEmitter, name: string, details: object = {}, ...args: unknown[]): boolean {
  const preventDefault = vi.fn();
  emitter.emit(name, { ...details, preventDefault }, ...args);
  return preventDefault.mock.calls.length === 0;
}

class FakeSession {
  setPermissionRequestHandler = vi.fn();
  setPermissionCheckHandler = vi.fn();
  setSpellCheckerEnabled = vi.fn();
  constructor(readonly partition: string) {}
}

export class FakePage extends EventEmitter {
  mainFrame = { origin: "null" };
  /** The page's own end of IPC. */
  ipc = new EventEmitter();
  reload = vi.fn();
  openWindow: (details: { url: string }) => { action: string } = () => ({ action: "allow" });

  constructor(readonly session: FakeSession) {
    super();
  }

  setWindowOpenHandler(handler: FakePage["openWindow"]): void {
    this.openWindow = handler;
  }

  send(channel: string): void {
    this.ipc.emit(channel);
  }
}

type Preferences = Omit<Electron.WebPreferences, "session"> & { session: FakeSession };

export function fakeElectron(userData: string) {
  const windows: FakeWindow[] = [];
  const handlers = new Map<string, (event: object) => unknown>();
  const sessions = new Map<string, FakeSession>();
  const blockers = new Set<number>();
  let quitting = false;

  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    enableSandbox: vi.fn(),
    requestSingleInstanceLock: vi.fn((_data: object) => true),
    whenReady: () => new Promise((ready) => setImmediate(ready)),
    getPreferredSystemLanguages: vi.fn(() => ["en-US"]),
    getPath: (name: string) => ({ userData })[name],
    exit: vi.fn((_code?: number) => {}),
    quit(): void {
      if (quitting) return;
      quitting = true;
      const agreed = attempt(app, "before-quit") && [...windows].every((window) => window.close());
      if (agreed && attempt(app, "will-quit")) app.exit();
      quitting = false;
    },
  });

  class FakeWindow extends EventEmitter {
    readonly preferences: Preferences;
    readonly webContents: FakePage;
    url = "";
    focus = vi.fn();
    restore = vi.fn();
    isMinimized = () => true;
    isDestroyed = () => !windows.includes(this);

    constructor({ webPreferences }: { webPreferences: Preferences }) {
      super();
      this.preferences = webPreferences;
      this.webContents = new FakePage(webPreferences.session);
      windows.push(this);
      app.emit("web-contents-created", {}, this.webContents);
    }

    async loadURL(url: string): Promise<void> {
      this.url = url;
      this.webContents.mainFrame.origin = new URL(url).origin;
    }

    close(): boolean {
      if (!attempt(this, "close")) return false;
      windows.splice(windows.indexOf(this), 1);
      this.emit("closed");
      return true;
    }
  }

  const modules = {
    app,
    BrowserWindow: FakeWindow,
    ipcMain: { handle: (channel: string, handler: (event: object) => unknown) => handlers.set(channel, handler) },
    session: {
      fromPartition: (name: string) => sessions.get(name) ?? sessions.set(name, new FakeSession(name)).get(name),
    },
    dialog: {
      showErrorBox: vi.fn((_title: string, _content: string) => {}),
      showMessageBox: vi.fn(async (..._args: unknown[]) => ({ response: 0 })),
      showOpenDialog: vi.fn(async () => ({ filePaths: [] as string[] })),
    },
    Menu: {
      buildFromTemplate: vi.fn((template: Electron.MenuItemConstructorOptions[]) => ({ template, popup: vi.fn() })),
      setApplicationMenu: vi.fn((_menu: { template: Electron.MenuItemConstructorOptions[] }) => {}),
    },
    powerSaveBlocker: {
      // The first id is 0.
      start: () => blockers.add(blockers.size).size - 1,
      stop: (id: number) => blockers.delete(id),
    },
  } satisfies Partial<Record<keyof ElectronApi, unknown>>;

  return {
    ...modules,
    api: modules as unknown as ElectronApi,
    windows,
    blockers,
    /** `ipcRenderer.invoke`, as called by a frame of a page. */
    invoke: async (channel: string, sender: FakePage, senderFrame = sender.mainFrame) =>
      handlers.get(channel)?.({ sender, senderFrame }),
  };
}

export type FakeElectron = ReturnType<typeof fakeElectron>;
