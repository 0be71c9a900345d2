import pMap from "p-map";
import { Refusal } from "../../src-shared/i18n/refusal";
import { type ImportReport, addToReport, emptyReport } from "../../src-shared/protocol/import-report";
import type { Transfers } from "./transfers";

/** A file that is refused is a failure, and the rest are still imported. */
export async function importPaths(
  transfers: Transfers,
  files: readonly string[],
  onFile?: () => void,
): Promise<ImportReport> {
  const report = emptyReport();
  const importOne = async (file: string): Promise<void> => {
    try {
      addToReport(report, file, await transfers.importFile(file));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.failures.push({ file, message: error.message });
    }
    onFile?.();
  };
  await pMap(files, importOne, { concurrency: transfers.concurrency });
  return report;
}
