import Sqlite from "better-sqlite3";
import { ExponentialBackoff, handleType, noJitterGenerator, retry } from "cockatiel";
import type { Logger } from "pino";
import type { Warnings } from "../load/warnings";
import type { JournalStore } from "./journal-store";

/** Past this many unsaved games, no new one is admitted. */
const BACKLOG = 200;
/** An import holds the library for moments at a time. Only a longer failure is trouble. */
const QUIET_ATTEMPTS = 6;

const BACKOFF = new ExponentialBackoff({ initialDelay: 25, maxDelay: 5000, generator: noJitterGenerator });

/** Moves finished games from the journal to the library, however long the disk takes to allow it. */
export class Archive {
  private readonly overdue = new Set<string>();
  private readonly closing = new AbortController();
  private readonly persistently = retry(handleType(Sqlite.SqliteError), { backoff: BACKOFF }).dangerouslyUnref();

  constructor(
    private readonly journals: JournalStore,
    private readonly warnings: Warnings,
    private readonly log: Logger,
  ) {}

  get isFull(): boolean {
    return this.overdue.size >= BACKLOG;
  }

  /** Resolves once `write` has succeeded, or has failed for too long to keep the table waiting. It goes on trying. */
  keep(id: string, write: () => Promise<unknown>, onSaved: () => void): Promise<void> {
    const { signal } = this.closing;
    return new Promise((stopWaiting) => {
      const attemptWrite = async ({ attempt }: { attempt: number }): Promise<void> => {
        signal.throwIfAborted();
        await write().catch((error: Error) => {
          if (attempt === QUIET_ATTEMPTS) {
            this.overdue.add(id);
            this.warnings.raise("limits.libraryFailing", { cause: error.message });
            stopWaiting();
          }
          throw error;
        });
        this.journals.discard(id);
        onSaved();
      };
      this.persistently
        .execute(attemptWrite, signal)
        .catch((error: unknown) => {
          if (!signal.aborted) this.log.error({ err: error, game: id }, "A game was not saved; its journal is kept");
        })
        .finally(() => {
          this.overdue.delete(id);
          if (this.overdue.size === 0 && !signal.aborted) this.warnings.clear("limits.libraryFailing");
          stopWaiting();
        });
    });
  }

  /** A game that is still unsaved keeps its journal, and is saved at the next start. */
  close(): void {
    this.closing.abort();
  }
}
