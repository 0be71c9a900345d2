/** Games on their way into and out of the library. Workers read and write them; only the storing is done here. */
import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import pMap from "p-map";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { ExportFormat } from "../../src-shared/protocol/log-formats";
import type { ExportedPage, ImportedGame, ReplaySummary } from "../../src-shared/protocol/replays";
import type { Background, Runner } from "../workers/background";
import type { Entry } from "./entry";
import type * as Files from "./files.worker";
import { EXTENSIONS } from "./formats/write";
import { type Library, OWNER } from "./library";

const EXPORT_PAGE = 100;

/** It holds nothing that a user wrote, so it is safe on any disk and in a header. */
export const fileStem = ({ finished_at, id }: ReplaySummary): string => `${finished_at.slice(0, 10)}-${id}`;

export class Transfers {
  /** Twice the threads, so that none waits for its next file. */
  readonly concurrency: number;
  private readonly run: Runner<typeof Files>;

  constructor(
    private readonly library: Library,
    background: Background,
  ) {
    this.run = background.jobsOf<typeof Files>("files");
    this.concurrency = background.threads * 2;
  }

  /** Stores every game of a file, or none if it is refused. */
  async importFile(name: string, bytes: Uint8Array): Promise<ImportedGame[]> {
    return this.store(await this.read(name, bytes));
  }

  /** Without `bytes`, the name is a path to read. */
  read(name: string, bytes?: Uint8Array): Promise<Entry[]> {
    return this.run("read", { name, bytes });
  }

  async store(entries: readonly Entry[]): Promise<ImportedGame[]> {
    const games: ImportedGame[] = [];
    for (const entry of entries) {
      games.push(this.library.import(entry));
      // One file can hold thousands of games, and the tables must not wait for them all.
      await nextTurn();
    }
    return games;
  }

  exportGame(id: string, format: ExportFormat, forOwner: boolean): Promise<string> {
    return this.run("write", { gzip: this.library.packed(id), format, forOwner });
  }

  /** Writes the next games of the whole library, a Tenbou file each. */
  async exportPage(path: string, after?: string): Promise<ExportedPage> {
    const { library, concurrency } = this;
    const folder = resolve(path);
    await mkdir(folder, { recursive: true }).catch(({ message }: Error) => {
      throw new Refusal("log.unwritable", { file: folder, reason: message });
    });
    const games = library.list({ after, limit: EXPORT_PAGE }, OWNER);
    const backUp = (game: ReplaySummary): Promise<void> =>
      this.run("backUp", {
        gzip: library.packed(game.id),
        shelving: library.shelving(game),
        path: join(folder, fileStem(game) + EXTENSIONS.tenbou),
      });
    await pMap(games, backUp, { concurrency });
    return { folder, written: games.length, last: games.at(EXPORT_PAGE - 1)?.id ?? null };
  }
}
