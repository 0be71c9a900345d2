// What each build makes. Every function here writes into an empty folder.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT, SHELL, workerEntries } from "./paths.js";

/** @satisfies {import("esbuild").BuildOptions} */
const FOR_NODE = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: "node",
  target: "node20",
  loader: { ".md": "text", ".svg": "text" },
  logLevel: "warning",
};

/** @param {string} folder */
const dependenciesOf = (folder) =>
  Object.keys(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).dependencies);

/**
 * Made to start quickly: split so that a command loads only its own code, and with the two libraries that every command
 * needs bundled in. Names are kept, for stack traces.
 * @param {string} outdir
 */
export async function cli(outdir) {
  await build({
    ...FOR_NODE,
    entryPoints: { main: "src-main/cli/main.ts", ...workerEntries() },
    outdir,
    format: "esm",
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    external: dependenciesOf(ROOT).filter((name) => name !== "commander" && name !== "i18next"),
    // Commander is CommonJS.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  });
}

/** @param {string} outDir */
export async function web(outDir) {
  const vite = await import("vite");
  await vite.build({ root: join(ROOT, "src-renderer"), logLevel: "warn", build: { outDir } });
}

/** @param {string} outdir */
export async function library(outdir) {
  const filePath = join(ROOT, "src-main", "library.ts");
  await build({ ...FOR_NODE, entryPoints: { index: filePath }, outdir, format: "esm", packages: "external" });
  // One file of types: the source's imports have no extensions, which Node's own resolution would not accept.
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const [types] = generateDtsBundle([{ filePath, output: { noBanner: true, exportReferencedTypes: false } }], {
    preferredConfigPath: join(ROOT, "src-main", "tsconfig.json"),
  });
  writeFileSync(join(outdir, "index.d.ts"), types);
}

/**
 * CommonJS, because Electron loads an ES module too late for what must precede `ready`, and a preload not at all.
 * @param {string} outdir
 */
export async function shell(outdir) {
  /** @satisfies {import("esbuild").BuildOptions} */
  const common = { ...FOR_NODE, outdir, format: "cjs", external: ["electron", ...dependenciesOf(SHELL)] };
  const withOwnUrl = {
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
  };
  const outExtension = { ".js": ".cjs" };
  await build({ ...common, ...withOwnUrl, entryPoints: [join(SHELL, "main.ts")], outExtension });
  await build({ ...common, entryPoints: [join(SHELL, "preload.ts")], outExtension });
  await build({ ...common, ...withOwnUrl, entryPoints: workerEntries() });
  cpSync(join(ROOT, "dist", "web"), join(outdir, "web"), { recursive: true });
  cpSync(join(SHELL, "icon.png"), join(outdir, "icon.png"));
}
