import { fileURLToPath } from "node:url";

/**
 * The script of the worker thread whose source is `NAME.worker.ts`. Every build puts it beside the code that asks.
 * Import this as "#worker-file", which a run from source resolves to a version that bundles the worker first.
 */
export function workerFile(name: string): string {
  return fileURLToPath(new URL(`${name}.worker.js`, import.meta.url));
}
