// node scripts/run.js ENTRY.ts ARGS…
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleSource } from "./from-source.js";

const [entry, ...args] = process.argv.slice(2);
if (!entry) {
  console.error("Usage: node scripts/run.js ENTRY.ts [ARGS…]");
  process.exit(2);
}

// The entry runs in this process, so signals and the exit code need no passing on.
const bundle = bundleSource(resolve(entry));
process.argv = [process.execPath, bundle, ...args];
process.setSourceMapsEnabled(true);
await import(pathToFileURL(bundle).href);
