import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";

/** The checkout. Found by the package's own name, which also works from inside a bundle. */
export const ROOT = dirname(createRequire(import.meta.url).resolve("tenbou/package.json"));

/** The desktop shell, an npm package of its own. */
export const SHELL = join(ROOT, "src-main", "electron");

/**
 * Every file below a folder, leaving out what was installed or built there.
 * @param {string} folder
 * @returns {string[]}
 */
export function sourceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !["node_modules", "dist", "release"].includes(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? sourceFiles(join(folder, entry.name)) : join(folder, entry.name)));
}

/**
 * The source of every worker thread, by the name of its bundle ("review.worker").
 * @returns {Record<string, string>}
 */
export function workerEntries() {
  const files = sourceFiles(join(ROOT, "src-main")).filter((file) => file.endsWith(".worker.ts"));
  return Object.fromEntries(files.map((file) => [basename(file, ".ts"), file]));
}
