import { execFile } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/paths.js";

export const TENBOU = join(ROOT, "bin", "tenbou.js");

/** Runs the built command line to its end. */
export function tenbou(...args: string[]): Promise<{ code: number | null; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [TENBOU, ...args], { maxBuffer: 2 ** 28 }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}
