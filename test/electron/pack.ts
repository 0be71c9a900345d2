import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { BUILDER, BUILDER_CONFIG, SQLITE_ADDON } from "../../scripts/electron.js";
import { lockedPackages } from "../../scripts/install.js";
import { ROOT, SHELL } from "../../scripts/paths.js";

const asar: { extractAll(archive: string, folder: string): void } = createRequire(BUILDER)("@electron/asar");

/** A copy of the shell's package with the SQLite that was built for Node, which must never get into the real one. */
function stage(project: string): void {
  const libraries = Object.entries(lockedPackages(join(SHELL, "package-lock.json"))).filter(([, { dev }]) => !dev);
  for (const path of ["package.json", "icon.png", "dist", ...libraries.map(([library]) => library)]) {
    if (existsSync(join(SHELL, path))) cpSync(join(SHELL, path), join(project, path), { recursive: true });
  }
  cpSync(join(ROOT, SQLITE_ADDON), join(project, SQLITE_ADDON));
}

/** Packs the built shell with electron-builder against an empty stand-in for Electron, and unpacks the result. */
export async function pack(folder: string): Promise<{ app: string; unpacked: string }> {
  const [project, standIn, output, app] = ["project", "stand-in", "output", "app"].map((name) => join(folder, name));
  stage(project);
  mkdirSync(join(standIn, "resources"), { recursive: true });
  writeFileSync(join(standIn, "electron"), "");

  const overrides = [`-c.electronDist=${standIn}`, "-c.npmRebuild=false", `-c.directories.output=${output}`];
  const args = [BUILDER, "--linux", "--x64", "--dir", "--config", BUILDER_CONFIG, ...overrides];
  await promisify(execFile)(process.execPath, args, { cwd: project, env: { ...process.env, NO_UPDATE_NOTIFIER: "1" } });

  const archive = join(output, "linux-unpacked", "resources", "app.asar");
  asar.extractAll(archive, app);
  return { app, unpacked: `${archive}.unpacked` };
}
