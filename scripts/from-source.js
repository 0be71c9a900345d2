// Runs TypeScript without a build. Vitest and run.js resolve "#worker-file" to this module.
import { randomUUID } from "node:crypto";
import { renameSync } from "node:fs";
import { join, relative } from "node:path";
import { buildSync } from "esbuild";
import { ROOT, workerEntries } from "./paths.js";

/**
 * Bundles one entry and gives the bundle's path. Like dist/cli, it lies two folders below the root.
 * @param {string} entry
 * @returns {string}
 */
export function bundleSource(entry) {
  const bundle = join(ROOT, ".cache", "bundles", `${relative(ROOT, entry).replace(/\W+/g, "-")}.js`);
  // Renamed into place, so that a parallel run never reads half a file.
  const draft = `${bundle}.${randomUUID()}`;
  buildSync({
    entryPoints: [entry],
    outfile: draft,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    loader: { ".md": "text", ".svg": "text" },
    conditions: ["tenbou-source"],
    sourcemap: "inline",
    sourcesContent: false,
    logLevel: "silent",
  });
  renameSync(draft, bundle);
  return bundle;
}

/** @type {Map<string, string>} */
const bundledWorkers = new Map();

/**
 * @param {string} name
 * @returns {string}
 */
export function workerFile(name) {
  const entry = workerEntries()[`${name}.worker`];
  if (!entry) throw new Error(`There is no ${name}.worker.ts under src-main`);
  const bundle = bundledWorkers.get(name) ?? bundleSource(entry);
  bundledWorkers.set(name, bundle);
  return bundle;
}
