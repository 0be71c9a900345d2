import { availableParallelism } from "node:os";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { ReplaySummary } from "../../src-shared/protocol/replays";
import { defaultDataDir, lacksFile, prepareDataDir } from "../data-dir";
import { Library, OWNER } from "../replays/library";
import { LIBRARY_SCHEMA } from "../replays/schemas";
import { Transfers } from "../replays/transfers";
import { Background } from "../workers/background";

export interface LibraryOptions {
  dataDir?: string;
  json?: boolean;
}

/** Commands that only read ask first, since opening a library creates it, however mistyped its folder. */
export function missingLibrary({ dataDir = defaultDataDir() }: LibraryOptions): Refusal | null {
  return lacksFile(dataDir, LIBRARY_SCHEMA.file) ? new Refusal("replays.refusals.noLibrary", { path: dataDir }) : null;
}

export function requireLibrary(options: LibraryOptions): void {
  const refusal = missingLibrary(options);
  if (refusal) throw refusal;
}

/** A running host may have the same library open. */
export async function withLibrary<Result>(
  { dataDir = defaultDataDir() }: LibraryOptions,
  use: (library: Library) => Result | Promise<Result>,
): Promise<Result> {
  prepareDataDir(dataDir);
  const library = new Library(dataDir);
  try {
    return await use(library);
  } finally {
    library.close();
  }
}

export function withTransfers<Result>(
  options: LibraryOptions,
  use: (transfers: Transfers, library: Library) => Promise<Result>,
): Promise<Result> {
  return withLibrary(options, (library) => {
    const background = new Background(availableParallelism());
    return use(new Transfers(library, background), library).finally(() => background.close());
  });
}

export function savedGame(library: Library, id: string): ReplaySummary {
  const game = library.summary(id, OWNER);
  if (!game) throw new Refusal("replays.refusals.noSuchGame", { id });
  return game;
}
