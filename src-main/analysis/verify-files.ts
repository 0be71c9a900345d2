import { Refusal } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import { playbackOf } from "../replays/formats/likely-rules";
import { bytesAt, readGames } from "../replays/formats/read";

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
      const games = readGames(bytesAt(file));
      for (const [index, game] of games.entries()) {
        const { rounds, failures, notes } = playbackOf(game).verdict;
        const placed = (reason: string): FileMessage => ({
          file,
          message: games.length > 1 ? translate("log.inGame", { game: index + 1, reason }) : reason,
        });
        report.games++;
        report.rounds += rounds;
        report.failures.push(...failures.map(placed));
        report.notes.push(...notes.map(placed));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.failures.push({ file, message: error.message });
    }
    onFile?.();
  }
  return report;
}
