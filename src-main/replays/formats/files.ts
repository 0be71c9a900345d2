import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** The paths, with each folder replaced by the files in and below it. One that is missing stays, for its reader to report. */
export function filesAt(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
    const visible = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
    // Links to folders are not followed, since they can form a loop.
    const inside = visible
      .map((entry) => ({ entry, path: join(path, entry.name) }))
      .sort((a, b) => a.path.localeCompare(b.path));
    return inside.flatMap(({ entry, path }) => (entry.isDirectory() ? filesAt([path]) : [path]));
  });
}
