import Table from "cli-table3";
import { formatMoment } from "../../src-shared/i18n/format";
import { printable } from "../../src-shared/i18n/printable";
import { translate } from "../../src-shared/i18n/translate";
import type { ReplayQuery } from "../../src-shared/protocol/replay-query";
import { REPLAY_PAGE, type ReplaySummary } from "../../src-shared/protocol/replays";
import { OWNER } from "../replays/library";
import { type LibraryOptions, missingLibrary, withLibrary } from "./library-option";

const COLUMNS = ["id", "finished", "rules", "standings"] as const;

function row({ id, finished_at, preset, length, players, title, starred }: ReplaySummary): string[] {
  const standings = players.toSorted((a, b) => a.rank - b.rank).map(({ name, score }) => `${name} ${score}`);
  const game = [id, starred && "★", title].filter(Boolean).join(" ");
  return [game, formatMoment(finished_at), `${preset}, ${length}`, standings.join(", ")].map(printable);
}

function listing(replays: ReplaySummary[]): string {
  if (replays.length === 0) return translate("replays.cli.list.none");
  const table = new Table({
    head: COLUMNS.map((column) => translate(`replays.cli.list.columns.${column}`)),
    style: { head: [], border: [], compact: true },
  });
  for (const replay of replays) table.push(row(replay));
  return table.toString();
}

export async function run(options: LibraryOptions & ReplayQuery): Promise<void> {
  const { json, limit = json ? undefined : REPLAY_PAGE } = options;
  const missing = missingLibrary(options);
  if (missing) console.error(missing.message);
  const replays = missing ? [] : await withLibrary(options, (library) => library.list({ ...options, limit }, OWNER));
  console.log(json ? JSON.stringify(replays) : listing(replays));
  if (replays.length === limit) console.error(translate("replays.cli.list.more", { count: limit }));
}
