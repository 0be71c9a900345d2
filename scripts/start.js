// npm start: the desktop app where it can run, and otherwise the same app in a browser.
import { spawnSync } from "node:child_process";
import { electronEnvironment, hasDisplay, installElectron } from "./electron.js";
import { StepFailed } from "./install.js";
import { SHELL } from "./paths.js";
import { refresh } from "./refresh.js";

const serveOptions = process.argv.slice(2);

async function runDesktopApp() {
  if (serveOptions.length > 0) throw new StepFailed("The desktop app takes no options.");
  if (!hasDisplay()) throw new StepFailed("There is no display for the desktop app.");
  const electron = installElectron();
  await refresh(["shell"]);
  const { status, signal, error } = spawnSync(electron, [SHELL], { stdio: "inherit", env: electronEnvironment() });
  if (status === 0 || signal === "SIGINT" || signal === "SIGTERM") return;
  throw new StepFailed(`Electron could not run (${error?.message ?? signal ?? `exit code ${status}`}).`);
}

await refresh(["cli", "web"]);
try {
  await runDesktopApp();
} catch (error) {
  if (!(error instanceof StepFailed)) throw error;
  console.error(`${error.message} Serving Tenbou to your browser instead, as \`npx tenbou serve\` does.`);
  process.argv.splice(2, 0, "serve");
  await import(new URL("../bin/tenbou.js", import.meta.url).href);
}
