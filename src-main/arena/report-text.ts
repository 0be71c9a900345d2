import Table from "cli-table3";
import { translate } from "../../src-shared/i18n/translate";
import type { ArenaReport } from "../../src-shared/protocol/arena";
import { COLUMNS, cellText, comparisonText } from "../../src-shared/protocol/arena-text";

export function reportText({ games, sets, rounds, seats, comparisons }: ArenaReport): string {
  if (sets === 0) return translate("arena.noSets");
  const table = new Table({
    head: COLUMNS.map((column) => translate(`arena.columns.${column}`)),
    colAligns: COLUMNS.map((column) => (column === "name" ? "left" : "right")),
    style: { head: [], border: [], compact: true },
  });
  table.push(...seats.map((seat) => COLUMNS.map((column) => cellText(column, seat, games))));
  return [translate("arena.summary", { games, count: sets, rounds }), table, ...comparisons.map(comparisonText)].join(
    "\n",
  );
}
