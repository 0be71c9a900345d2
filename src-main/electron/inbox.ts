import { readFile, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { z } from "zod";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { OpenedFile } from "../../src-shared/protocol/desktop";
import { MAX_LOG_BYTES, tooLarge } from "../../src-shared/protocol/log-formats";
import type { ElectronApi } from "./api";
import { shellText } from "./system-language";

/** What a second launch passes to the first. */
export const launchSchema = z.object({ files: z.array(z.string()) });

/** The files on this launch's command line. Outside an installed app, the first argument is the app's own folder. */
export function filesOfLaunch({ app }: ElectronApi): string[] {
  const args = process.argv.slice(1).filter((arg) => !arg.startsWith("-"));
  return args.slice(app.isPackaged ? 0 : 1).map((arg) => resolve(arg));
}

async function read(path: string): Promise<OpenedFile> {
  const file = await stat(path);
  if (!file.isFile()) throw new Refusal("shell.open.notAFile");
  if (file.size > MAX_LOG_BYTES) throw tooLarge();
  return { name: basename(path), bytes: await readFile(path) };
}

/** Holds the replays that the user has opened until the page asks for them: they can arrive before there is a page. */
export class Inbox {
  onArrival?: () => void;
  private paths: string[] = [];

  constructor(private readonly electron: ElectronApi) {}

  add(paths: string[]): void {
    this.paths = this.paths.concat(paths);
    if (paths.length > 0) this.onArrival?.();
  }

  /** One unreadable file does not hold back the others. */
  async take(): Promise<OpenedFile[]> {
    const files: OpenedFile[] = [];
    const failures: string[] = [];
    for (const path of this.paths.splice(0)) {
      await read(path).then(
        (file) => files.push(file),
        (error: Error) => failures.push(`${basename(path)}: ${error.message}`),
      );
    }
    if (failures.length > 0) {
      const message = shellText("shell.open.failed");
      this.electron.dialog.showMessageBox({ type: "error", message, detail: failures.join("\n") });
    }
    return files;
  }
}
