import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type LaunchOptions, chromium } from "playwright-core";

const NO_BROWSER = "Install Chrome, Edge or Chromium (on Debian: apt install chromium), or set CHROME_PATH to one.";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

function usualPlaces(): string[] {
  const { PATH = "", PROGRAMFILES, "PROGRAMFILES(X86)": PROGRAMFILES_X86, LOCALAPPDATA } = process.env;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  return [
    ...within(PATH.split(delimiter), COMMANDS),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], WINDOWS_APPS),
  ];
}

const executablePath = process.env.CHROME_PATH || usualPlaces().find(existsSync);

/** For `describe.skipIf(!hasBrowser)`. Under CI nothing is skipped, so a missing browser fails each test. */
export const hasBrowser = executablePath !== undefined || process.env.CI === "true";

if (!hasBrowser) console.warn(`Browser tests are skipped. ${NO_BROWSER}`);

export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  if (!executablePath) throw new Error(NO_BROWSER);
  const args = ["--headless=new", "--disable-gpu", "--disable-quic", "--disable-sync", ...(options.args ?? [])];
  // Playwright asks for the old headless mode, which current browsers no longer have.
  return chromium.launch({ ...options, executablePath, args, ignoreDefaultArgs: ["--headless"] });
}
