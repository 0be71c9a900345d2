import { pMapIterable } from "p-map";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type ImportReport, addToReport, emptyReport } from "../../src-shared/protocol/import-report";
import type { Entry } from "./entry";
import type { Transfers } from "./transfers";

/**
 * A file that is refused is a failure, and the rest are still imported. Files are read side by side but stored in order,
 * so that the copy of a game that is kept does not depend on which thread was quicker.
 */
export async function importPaths(
  transfers: Transfers,
  files: readonly string[],
  onFile?: () => void,
): Promise<ImportReport> {
  const report = emptyReport();
  const read = async (file: string): Promise<[string, Entry[] | Refusal]> => {
    try {
      return [file, await transfers.read(file)];
    } catch (error) {
      if (error instanceof Refusal) return [file, error];
      throw error;
    }
  };
  const { concurrency } = transfers;
  for await (const [file, found] of pMapIterable(files, read, { concurrency, backpressure: 4 * concurrency })) {
    if (found instanceof Refusal) report.failures.push({ file, message: found.message });
    else addToReport(report, file, await transfers.store(found));
    onFile?.();
  }
  return report;
}
