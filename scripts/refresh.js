import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { installLibraries, installShellLibraries } from "./install.js";
import { ROOT, SHELL, sourceFiles } from "./paths.js";

export const TARGETS = {
  cli: { sources: ["src-shared", "src-main"], output: join(ROOT, "dist", "cli") },
  web: { sources: ["src-shared", "src-renderer"], output: join(ROOT, "dist", "web") },
  library: { sources: ["src-shared", "src-main"], output: join(ROOT, "dist", "library") },
  shell: { sources: ["src-shared", "src-main", "src-renderer"], output: join(SHELL, "dist") },
};

/** @typedef {keyof typeof TARGETS} Target */

const SETTINGS = ["package.json", "package-lock.json", "tsconfig.base.json", "scripts/targets.js"];

/**
 * Changes when any of the files is edited, added, renamed or deleted.
 * @param {string[]} files
 * @returns {string}
 */
function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) {
    const { size, mtimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest("hex");
}

/** @param {Target} target */
async function buildIfStale(target) {
  const { sources, output } = TARGETS[target];
  const stampFile = join(ROOT, ".cache", "built", target);
  const inputs = fingerprint([
    ...SETTINGS.map((file) => join(ROOT, file)),
    ...sources.flatMap((folder) => sourceFiles(join(ROOT, folder))),
  ]);
  // The output counts too, so that a build that was cut short or partly deleted is made again.
  const stamp = () => inputs + fingerprint(existsSync(output) ? sourceFiles(output) : []);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;

  console.error(`Building ${target}…`);
  const builders = await import("./targets.js");
  rmSync(output, { recursive: true, force: true });
  await builders[target](output);
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, stamp());
}

/**
 * Installs what is missing and builds what is stale.
 * @param {Target[]} targets
 */
export async function refresh(targets) {
  installLibraries();
  if (targets.includes("shell")) {
    // The shell holds a copy of the page.
    installShellLibraries();
    await buildIfStale("web");
  }
  for (const target of targets) await buildIfStale(target);
}
