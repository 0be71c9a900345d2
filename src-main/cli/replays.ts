import Table from "cli-table3";
import { translate } from "../../src-shared/i18n/translate";
import type { ReplaySummary } from "../../src-shared/protocol/replays";
import { defaultDataDir, prepareDataDir } from "../data-dir";
import { Library } from "../replays/library";

const COLUMNS = ["id", "finished", "rules", "standings"] as const;

function row({ id, finished_at, preset, length, players }: ReplaySummary): string[] {
  const finished = new Date(finished_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const standings = players.toSorted((a, b) => a.rank - b.rank).map(({ name, score }) => `${name} ${score}`);
  return [id, finished, `${preset}, ${length}`, standings.join(", ")];
}

function listing(replays: ReplaySummary[]): string {
  if (replays.length === 0) return translate("host.noReplays");
  const table = new Table({
    head: COLUMNS.map((column) => translate(`host.replayColumns.${column}`)),
    style: { head: [], border: [], compact: true },
  });
  for (const replay of replays) table.push(row(replay));
  return table.toString();
}

export function run({ dataDir = defaultDataDir(), json }: { dataDir?: string; json?: boolean }): void {
  prepareDataDir(dataDir);
  const library = new Library(dataDir);
  const replays = library.all(null);
  library.close();
  console.log(json ? JSON.stringify(replays) : listing(replays));
}
