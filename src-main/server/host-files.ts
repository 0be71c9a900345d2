/** The files by which a running host holds its data folder and can be found. */
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { Refusal } from "../../src-shared/i18n/refusal";
import { ADDRESS_FILE, type HostAddress } from "../data-dir";

const LOCK_FILE = "host.lock";
const PORT_FILE = "port";

/** Node has no file locks, but SQLite does, and the system frees them however the process ends. Returns the release. */
export function lockFolder(dataDir: string): () => void {
  const lock = new Sqlite(join(dataDir, LOCK_FILE), { timeout: 0 });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    const isHeld = error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY";
    throw isHeld ? new Refusal("host.folderInUse", { path: dataDir }) : error;
  }
  return () => lock.close();
}

/** The port of the last run, or 0 for any. */
export function rememberedPort(dataDir: string): number {
  const path = join(dataDir, PORT_FILE);
  const port = existsSync(path) ? Number(readFileSync(path, "utf8")) : 0;
  return Number.isInteger(port) && port > 0 && port < 65536 ? port : 0;
}

/** Remembers the port, and leaves the address where only this user can read it. Returns its withdrawal. */
export function publishAddress(dataDir: string, port: number, address: HostAddress): () => void {
  const path = join(dataDir, ADDRESS_FILE);
  const withdraw = (): void => rmSync(path, { force: true });
  try {
    // Left alone if it is right, so that a kill at this moment cannot empty it.
    if (rememberedPort(dataDir) !== port) writeFileSync(join(dataDir, PORT_FILE), `${port}\n`);
    // The mode applies only to a new file.
    withdraw();
    writeFileSync(path, JSON.stringify(address), { mode: 0o600 });
  } catch (error) {
    throw new Refusal("host.unwritableFolder", { path: dataDir, cause: (error as Error).message });
  }
  return withdraw;
}
