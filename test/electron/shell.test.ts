import { mkdirSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CHANNEL } from "../../src-main/electron/api";
import { runShell } from "../../src-main/electron/shell";
import { MAX_LOG_BYTES } from "../../src-shared/protocol/log-formats";
import { startGame } from "../package/play-hand";
import { type FakeElectron, attempt } from "./fake-electron";
import { desktop, ownWindow } from "./launch";

const dataFolder = ({ app }: FakeElectron) => String(app.getPath("userData"));

function run(electron: FakeElectron) {
  const bundleDir = join(dataFolder(electron), "bundle");
  mkdirSync(join(bundleDir, "web"), { recursive: true });
  runShell(electron.api, bundleDir);
}

async function opened(electron = desktop()) {
  run(electron);
  const window = await ownWindow(electron);
  return { ...electron, window, page: window.webContents };
}

async function playing() {
  const shell = await opened();
  const player = await startGame(shell.window.url, String(await shell.invoke(CHANNEL.ownerToken, shell.page)));
  return { ...shell, player };
}

function replayIn(electron: FakeElectron, name: string) {
  const path = join(dataFolder(electron), name);
  writeFileSync(path, `content of ${name}`);
  return path;
}

const asOpened = (name: string) => ({ name, bytes: Buffer.from(`content of ${name}`) });

describe("start-up", () => {
  test("the window is sandboxed, keeps nothing on disk and shows the host's page on loopback", async () => {
    const { app, window, page } = await opened();
    expect(app.enableSandbox).toHaveBeenCalled();
    expect(window.preferences).toMatchObject({ contextIsolation: true, sandbox: true, nodeIntegration: false });
    expect(page.session.partition).not.toMatch(/^persist:/);
    expect(window.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/?$/);
    expect(await (await fetch(new URL("/health", window.url))).json()).toMatchObject({ status: "ok" });
  });

  test("a second launch hands over its files and quits without touching the data", async () => {
    const electron = desktop("--some-switch", "game.mjlog");
    electron.app.requestSingleInstanceLock.mockReturnValue(false);
    runShell(electron.api, "");
    await electron.app.whenReady();
    expect(electron.app.requestSingleInstanceLock).toHaveBeenCalledWith({ files: [resolve("game.mjlog")] });
    expect(electron.app.exit).toHaveBeenCalled();
    expect(readdirSync(dataFolder(electron))).toEqual([]);
  });

  test("a host that cannot start is reported in a box", async () => {
    const electron = desktop();
    const notAFolder = replayIn(electron, "in-the-way");
    electron.app.getPath = () => notAFolder;
    runShell(electron.api, "");
    await expect(ownWindow(electron)).rejects.toThrow(/Tenbou could not start: .*in-the-way/);
    expect(electron.app.exit).toHaveBeenCalledWith(1);
  });

  test("the menu follows the system's language, and the host stays in English", async () => {
    const electron = desktop();
    electron.app.getPreferredSystemLanguages.mockReturnValue(["fr-FR", "ja-JP"]);
    const { Menu, window } = await opened(electron);
    const [[{ template }]] = Menu.setApplicationMenu.mock.calls;
    expect(template.map(({ label }) => label)).toContain("ファイル");
    const refusal = await (await fetch(new URL("/api/replays", window.url))).json();
    expect(refusal).toMatchObject({ message: expect.stringContaining("Send the owner's token") });
  });

  test("a crashed page is reloaded", async () => {
    const { page } = await opened();
    page.emit("render-process-gone", {}, { reason: "oom" });
    expect(page.reload).toHaveBeenCalledOnce();
  });
});

describe("what a page may do", () => {
  test.each(["will-navigate", "will-frame-navigate", "will-redirect"])("%s stays on our origin", async (event) => {
    const { window, page } = await opened();
    const { origin } = new URL(window.url);
    expect(attempt(page, event, { url: `${origin}/replays` })).toBe(true);
    for (const url of [`${origin}@example.test/`, "http://127.0.0.1:1/", "file:///game.mjlog", "not a url"]) {
      expect(attempt(page, event, { url }), url).toBe(false);
    }
  });

  test("it may copy and go full screen, and nothing else", async () => {
    const { session } = (await opened()).page;
    const [[check]] = session.setPermissionCheckHandler.mock.calls;
    const [[request]] = session.setPermissionRequestHandler.mock.calls;
    const asked = ["clipboard-sanitized-write", "fullscreen", "clipboard-read", "media", "openExternal"];
    const granted = [true, true, false, false, false];
    expect(asked.map((permission) => check(null, permission))).toEqual(granted);
    expect(asked.map((permission) => request(null, permission, Boolean))).toEqual(granted);
  });

  test("a friend's table opens in a window that cannot become the owner", async () => {
    const { page, windows, invoke } = await opened();
    expect(page.openWindow({ url: "https://example.test/" }).action).toBe("deny");
    expect(page.openWindow({ url: "http://friend.test:7000/join/ABCD" }).action).toBe("deny");
    expect(windows.map(({ url }) => url).slice(1)).toEqual(["http://friend.test:7000/join/ABCD"]);

    const guest = windows[1];
    expect(guest.preferences.preload).toBeUndefined();
    expect(guest.webContents.session).not.toBe(page.session);
    expect(attempt(guest.webContents, "will-navigate", { url: windows[0].url })).toBe(false);
    await expect(invoke(CHANNEL.ownerToken, guest.webContents)).rejects.toThrow("own page");
  });

  test("the owner's secret goes neither to a frame inside our page nor to another origin", async () => {
    const { page, invoke } = await opened();
    await expect(invoke(CHANNEL.ownerToken, page, { ...page.mainFrame })).rejects.toThrow("own page");
    page.mainFrame.origin = "http://example.test";
    await expect(invoke(CHANNEL.ownerToken, page)).rejects.toThrow("own page");
  });
});

describe("opening replays", () => {
  test("files from before the window existed and from a second launch each reach the page once", async () => {
    const electron = desktop();
    process.argv.push(replayIn(electron, "first.mjlog"));
    run(electron);
    attempt(electron.app, "open-file", {}, replayIn(electron, "finder.tenbou"));
    const window = await ownWindow(electron);
    const take = () => electron.invoke(CHANNEL.takeFiles, window.webContents);
    expect(await take()).toEqual([asOpened("first.mjlog"), asOpened("finder.tenbou")]);

    electron.app.emit("second-instance", {}, [], "", { files: [replayIn(electron, "later.mjlog")] });
    expect(await take()).toEqual([asOpened("later.mjlog")]);
    expect(window.focus).toHaveBeenCalled();
  });

  test("a missing file, a folder and a huge file are named, and the rest still open", async () => {
    const shell = await opened();
    const huge = replayIn(shell, "huge.mjlog");
    truncateSync(huge, MAX_LOG_BYTES + 1);
    const folder = dataFolder(shell);
    const filePaths = [join(folder, "gone.mjlog"), join(folder, "bundle"), huge, replayIn(shell, "good.mjlog")];
    shell.dialog.showOpenDialog.mockResolvedValue({ filePaths });

    const [[{ template }]] = shell.Menu.setApplicationMenu.mock.calls;
    const [open] = template.find(({ label }) => label === "File")?.submenu as { click(): Promise<void> }[];
    await open.click();

    expect(await shell.invoke(CHANNEL.takeFiles, shell.page)).toEqual([asOpened("good.mjlog")]);
    expect(shell.dialog.showMessageBox).toHaveBeenCalledWith(
      expect.objectContaining({ detail: expect.stringMatching(/^gone.mjlog: .*\nbundle: .*\nhuge.mjlog: .*32 MB/) }),
    );
  });
});

describe("hosting", () => {
  test("with no game on, closing the window closes the host and quits unasked", async () => {
    const { app, window, dialog } = await opened();
    expect(window.close()).toBe(true);
    await vi.waitUntil(() => app.exit.mock.calls.length > 0, { timeout: 30_000 });
    expect(dialog.showMessageBox).not.toHaveBeenCalled();
    await expect(fetch(window.url)).rejects.toThrow();
  });

  test("during a game, quitting asks once and takes no for an answer", async () => {
    const { app, window, windows, dialog } = await playing();
    expect(window.close()).toBe(false);
    app.quit();
    await app.whenReady();
    expect(dialog.showMessageBox).toHaveBeenCalledOnce();
    expect(windows).toEqual([window]);

    dialog.showMessageBox.mockResolvedValue({ response: 1 });
    app.quit();
    await vi.waitUntil(() => app.exit.mock.calls.length > 0, { timeout: 30_000 });
    expect(dialog.showMessageBox).toHaveBeenCalledTimes(2);
  });

  test("the machine is kept awake for as long as a game lasts", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => void vi.useRealTimers());
    const { blockers, player } = await playing();
    vi.advanceTimersByTime(10_000);
    expect(blockers.size).toBe(1);

    await player.playOut();
    vi.advanceTimersByTime(5000);
    expect(blockers.size).toBe(0);
  });
});
