import { constants, accessSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Refusal } from "../src-shared/i18n/refusal";

/** Electron's `appData`. */
function appDataDir(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  if (process.platform === "win32") return process.env.APPDATA || join(homedir(), "AppData", "Roaming");
  return process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
}

/** The folder that Electron gives the desktop app, so that the command line sees the same games. */
export function defaultDataDir(): string {
  return join(appDataDir(), "Tenbou");
}

/** Creates the folder if need be, for this user alone, and refuses one that cannot be written. */
export function prepareDataDir(path: string): void {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new Refusal("host.unwritableFolder", { path, cause: (error as Error).message });
  }
}

/** True if the file, or the folder itself, does not exist. Any other fault is left for `prepareDataDir` to name. */
export function lacksFile(path: string, file: string): boolean {
  try {
    accessSync(join(path, file));
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ENOENT";
  }
}

export const ADDRESS_FILE = "host.json";

export interface HostAddress {
  url: string;
  owner_token: string;
}

/** Where the folder's running host is. One that was killed leaves its address behind. */
export function readAddress(path: string): HostAddress {
  try {
    return JSON.parse(readFileSync(join(path, ADDRESS_FILE), "utf8"));
  } catch {
    throw new Refusal("bots.refusals.noHost", { path });
  }
}
