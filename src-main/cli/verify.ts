import { translate } from "../../src-shared/i18n/translate";
import { verifyFiles } from "../analysis/verify-files";
import { filesAt } from "../replays/formats/files";
import { progressBar } from "./progress";

export function run(paths: string[], { json }: { json?: boolean }): void {
  const files = filesAt(paths);
  const bar = progressBar(files.length);
  const report = verifyFiles(files, () => bar.increment());
  bar.stop();
  const { games, rounds, failures, notes } = report;
  if (failures.length > 0) process.exitCode = 1;
  if (json) {
    console.log(JSON.stringify(report));
    return;
  }
  for (const note of notes) console.log(translate("cli.verify.note", { ...note }));
  for (const failure of failures) console.log(translate("cli.verify.failure", { ...failure }));
  console.log(translate("cli.verify.summary", { games, rounds, failures: failures.length, notes: notes.length }));
}
