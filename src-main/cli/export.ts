import type { Command } from "commander";
import { translate } from "../../src-shared/i18n/translate";
import type { ExportFormat } from "../../src-shared/protocol/log-formats";
import type { ExportedPage } from "../../src-shared/protocol/replays";
import { writeRecord } from "../replays/formats/write";
import { type OutputOptions, putGame } from "./game-output";
import { type LibraryOptions, requireLibrary, savedGame, withLibrary, withTransfers } from "./library-option";
import { progressBar } from "./progress";

interface ExportOptions extends LibraryOptions, OutputOptions {
  to?: ExportFormat;
  all?: string;
}

function exportAll(path: string, options: LibraryOptions): Promise<{ folder: string; games: number }> {
  return withTransfers(options, async (transfers, library) => {
    const bar = progressBar(library.count());
    let page: ExportedPage | undefined;
    let games = 0;
    try {
      do {
        page = await transfers.exportPage(path, page?.last ?? undefined);
        games += page.written;
        bar.update(games);
      } while (page.last !== null);
      return { folder: page.folder, games };
    } finally {
      bar.stop();
    }
  });
}

export async function run(id: string | undefined, options: ExportOptions, command: Command): Promise<void> {
  const { to, all, json } = options;
  if (id === undefined && all !== undefined) {
    requireLibrary(options);
    const summary = await exportAll(all, options);
    console.log(json ? JSON.stringify(summary) : translate("replays.cli.export.summary", summary));
  } else if (id !== undefined && to) {
    requireLibrary(options);
    const text = await withLibrary(options, (library) => writeRecord(library.record(savedGame(library, id).id), to));
    putGame(text, options);
  } else command.error(translate("replays.cli.export.usage"));
}
