import type { ImportedGame } from "./replays";

/** What came of a batch of files, on the page and on the command line. */
export interface ImportReport {
  imported: number;
  duplicates: number;
  /** Of every game that was read, a duplicate's being that of the copy in the library. */
  ids: string[];
  failures: { file: string; message: string }[];
  notes: { file: string; message: string }[];
}

export const emptyReport = (): ImportReport => ({ imported: 0, duplicates: 0, ids: [], failures: [], notes: [] });

export function addToReport(report: ImportReport, file: string, games: readonly ImportedGame[]): void {
  for (const { id, duplicate, notes } of games) {
    report[duplicate ? "duplicates" : "imported"]++;
    report.ids.push(id);
    report.notes.push(...notes.map((message) => ({ file, message })));
  }
}
