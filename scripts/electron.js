import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { StepFailed, installShellLibraries, runStep } from "./install.js";
import { ROOT, SHELL } from "./paths.js";

const ELECTRON = join(SHELL, "node_modules", "electron");

export const BUILDER = join(SHELL, "node_modules", "electron-builder", "cli.js");
export const BUILDER_CONFIG = join(ROOT, "electron-builder.yml");
export const SQLITE_ADDON = join("node_modules", "better-sqlite3", "build", "Release", "better_sqlite3.node");

/** @returns {string | undefined} the Electron program, once it has been downloaded */
export function electronBinary() {
  const pointer = join(ELECTRON, "path.txt");
  return existsSync(pointer) ? join(ELECTRON, "dist", readFileSync(pointer, "utf8")) : undefined;
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== "linux" || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** @returns {Record<string, string>} Editors built on Electron set a variable that would turn ours into plain Node. */
export function electronEnvironment() {
  const { ELECTRON_RUN_AS_NODE: _, ...environment } = process.env;
  return /** @type {Record<string, string>} */ (environment);
}

/**
 * Downloads Electron and a SQLite built for it. Both tools can succeed having done nothing, so the files are checked.
 * @returns {string} the Electron program
 */
export function installElectron() {
  installShellLibraries();
  if (!electronBinary()) {
    console.error("Downloading Electron…");
    // Its failure is a long stack trace, which would bury the line that says what happens next.
    runStep("download Electron", process.execPath, [join(ELECTRON, "install.js")], { stdio: ["ignore", 2, "ignore"] });
  }
  const binary = electronBinary();
  if (!binary) throw new StepFailed("Could not download Electron: ELECTRON_SKIP_BINARY_DOWNLOAD is set.");

  const addon = join(SHELL, SQLITE_ADDON);
  if (!existsSync(addon)) {
    runStep("build SQLite for Electron", process.execPath, [BUILDER, "install-app-deps"], { cwd: SHELL });
  }
  if (!existsSync(addon)) throw new StepFailed("Could not build SQLite for Electron: npm is set to ignore scripts.");
  return binary;
}
