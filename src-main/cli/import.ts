import { translate } from "../../src-shared/i18n/translate";
import { filesAt } from "../replays/formats/files";
import { importPaths } from "../replays/import-paths";
import { type LibraryOptions, withTransfers } from "./library-option";
import { progressBar } from "./progress";

export async function run(paths: string[], options: LibraryOptions): Promise<void> {
  const files = filesAt(paths);
  const report = await withTransfers(options, (transfers) => {
    const bar = progressBar(files.length);
    return importPaths(transfers, files, () => bar.increment()).finally(() => bar.stop());
  });
  const { imported, duplicates, failures, notes } = report;
  if (failures.length > 0) process.exitCode = 1;
  if (options.json) {
    console.log(JSON.stringify(report));
    return;
  }
  for (const note of notes) console.error(translate("cli.verify.note", { ...note }));
  for (const failure of failures) console.error(translate("cli.verify.failure", { ...failure }));
  console.log(translate("replays.cli.import.summary", { imported, duplicates, failures: failures.length }));
}
