// These run before anything is installed, so they import only Node's own modules.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, SHELL } from "./paths.js";

/** A step that failed and has already printed its details. */
export class StepFailed extends Error {}

/**
 * Runs a program to its end. All that it prints goes to standard error, since `--json` owns standard output.
 * @param {string} purpose completes "Could not …"
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function runStep(purpose, command, args, options) {
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) throw new StepFailed(`Could not ${purpose}.`);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean, dev?: boolean }>} by path from the package
 */
export function lockedPackages(lockFile) {
  if (!existsSync(lockFile)) return {};
  const { "": _self, ...packages } = JSON.parse(readFileSync(lockFile, "utf8")).packages;
  return packages;
}

/**
 * npm writes a lock file of its own into node_modules as the last step of an install.
 * @param {string} folder
 * @returns {boolean}
 */
export function isInstalled(folder) {
  const installed = lockedPackages(join(folder, "node_modules", ".package-lock.json"));
  return Object.entries(lockedPackages(join(folder, "package-lock.json"))).every(
    ([path, { version, optional }]) => optional || installed[path]?.version === version,
  );
}

/**
 * @param {string} folder
 * @param {string} command
 * @param {string} libraries
 */
function installIn(folder, command, libraries) {
  if (isInstalled(folder)) return;
  console.error(`Installing ${libraries}…`);
  // A shell finds npm.cmd on Windows. The flags override what an npm that started this script has passed down.
  runStep(`install ${libraries}`, `${command} --include=dev --global=false --prefix=. --loglevel=error`, [], {
    cwd: folder,
    shell: true,
    env: { ...process.env, TENBOU_INSTALLING: "1" },
  });
}

/** Unlike `npm ci`, this keeps what is already there: SQLite may have taken minutes to compile. */
export function installLibraries() {
  installIn(ROOT, "npm install --no-save", "the libraries");
}

/** Enough to type-check and pack the shell. Running it also takes `installElectron`. */
export function installShellLibraries() {
  installIn(SHELL, "npm ci --ignore-scripts", "the desktop app's libraries");
}
