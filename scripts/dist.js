// npm run dist [-- OPTIONS]: this platform's installers. The options go to electron-builder.
import { BUILDER, BUILDER_CONFIG, installElectron } from "./electron.js";
import { StepFailed, runStep } from "./install.js";
import { SHELL } from "./paths.js";
import { refresh } from "./refresh.js";

try {
  await refresh(["shell"]);
  installElectron();
  const args = [BUILDER, "--config", BUILDER_CONFIG, "--publish", "never", ...process.argv.slice(2)];
  runStep("build the installers", process.execPath, args, { cwd: SHELL });
} catch (error) {
  if (!(error instanceof StepFailed)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
