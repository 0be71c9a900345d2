/** Sends files to the library, a few at a time. An import goes on when the screen that began it is left. */
import pMap from "p-map";
import { navigate } from "wouter/use-browser-location";
import { create } from "zustand";
import { translate } from "../../src-shared/i18n/translate";
import type { OpenedFile } from "../../src-shared/protocol/desktop";
import { type ImportReport, addToReport, emptyReport } from "../../src-shared/protocol/import-report";
import { MAX_LOG_BYTES, tooLarge } from "../../src-shared/protocol/log-formats";
import { api } from "../connection/api";

const AT_ONCE = 3;

interface Importing {
  total: number;
  done: number;
  /** Null until the first import, and once it is dismissed. */
  report: ImportReport | null;
  /** Counts the batches that have ended, so that a list knows when to fetch again. */
  batches: number;
}

export const useImporting = create<Importing>(() => ({ total: 0, done: 0, report: null, batches: 0 }));

let stopping = new AbortController();

export function stopImporting(): void {
  stopping.abort();
  stopping = new AbortController();
}

/** Files that come during an import join it. */
export async function importFiles(files: readonly File[]): Promise<ImportReport> {
  const { signal } = stopping;
  const before = useImporting.getState();
  const running = before.done < before.total ? before.report : null;
  const report = running ?? emptyReport();
  useImporting.setState(running ? { total: before.total + files.length } : { total: files.length, done: 0, report });
  const send = async (file: File): Promise<void> => {
    const { name } = file;
    if (file.size > MAX_LOG_BYTES) report.failures.push({ file: name, message: tooLarge().message });
    else if (!signal.aborted) {
      await api(`/library/import?${new URLSearchParams({ name })}`, { method: "POST", body: file })
        .then(async (response) => addToReport(report, name, await response.json()))
        .catch(({ message }: Error) => report.failures.push({ file: name, message }));
    }
    useImporting.setState(({ done }) => ({ done: done + 1 }));
  };
  await pMap(files, send, { concurrency: AT_ONCE });
  useImporting.setState(({ batches }) => ({ batches: batches + 1 }));
  return report;
}

export const importText = (text: string): Promise<ImportReport> =>
  importFiles([new File([text], translate("replays.import.pasted"))]);

/** For files opened from the desktop. A single game opens at once. */
export async function openFiles(files: readonly OpenedFile[]): Promise<void> {
  navigate("/replays");
  const { ids, failures } = await importFiles(files.map(({ name, bytes }) => new File([bytes], name)));
  if (ids.length === 1 && failures.length === 0) navigate(`/replays/${ids[0]}`);
}
