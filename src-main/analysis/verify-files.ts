import { Refusal } from "../../src-shared/i18n/refusal";
import { readLogFile } from "../replays/formats/read";
import { verify } from "./verify";

export interface FileMessage {
  file: string;
  message: string;
}

export interface VerifyReport {
  games: number;
  rounds: number;
  failures: FileMessage[];
  notes: FileMessage[];
}

/** A file that cannot be read is a failure, and the rest are still checked. */
export function verifyFiles(files: readonly string[], onFile?: () => void): VerifyReport {
  const report: VerifyReport = { games: 0, rounds: 0, failures: [], notes: [] };
  for (const file of files) {
    try {
      const { rounds, failures, notes } = verify(readLogFile(file));
      report.games++;
      report.rounds += rounds;
      for (const message of failures) report.failures.push({ file, message });
      for (const message of notes) report.notes.push({ file, message });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.failures.push({ file, message: error.message });
    }
    onFile?.();
  }
  return report;
}
