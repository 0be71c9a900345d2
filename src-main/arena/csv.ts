import { stringify } from "csv-stringify/sync";
import type { ArenaReport } from "../../src-shared/protocol/arena";

/** One row a seat. Only names are text, so only they are guarded against being read as a spreadsheet formula. */
export function reportCsv({ games, seats }: ArenaReport): string {
  const rows = seats.map(({ name, avg_placement, ci95, placements, ...figures }) => ({
    name,
    games,
    avg_placement,
    ci95_low: ci95[0],
    ci95_high: ci95[1],
    ...Object.fromEntries(placements.map((count, above) => [`place_${above + 1}`, count])),
    ...figures,
  }));
  return stringify(rows, {
    header: true,
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
