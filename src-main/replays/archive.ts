import type { Logger } from "pino";
import type { Warnings } from "../load/warnings";
import { isStorageFault } from "./database";
import type { JournalStore } from "./journal-store";

/** Past this many unsaved games, no new one is admitted. */
const BACKLOG = 200;
const RETRY_MS = 1000;

interface Unsaved {
  write(): Promise<unknown>;
  onSaved(): void;
}

/** Moves finished games from the journal to the library, however long the disk takes to allow it. */
export class Archive {
  /** Oldest first. */
  private readonly overdue = new Map<string, Unsaved>();
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly journals: JournalStore,
    private readonly warnings: Warnings,
    private readonly log: Logger,
  ) {}

  get isFull(): boolean {
    return this.overdue.size >= BACKLOG;
  }

  /** Resolves after one try at `write`. If the disk did not allow it, the tries go on. */
  async keep(id: string, write: Unsaved["write"], onSaved: () => void): Promise<void> {
    const game = { write, onSaved };
    if (this.overdue.size === 0 && (await this.settle(id, game))) return;
    this.overdue.set(id, game);
    if (this.overdue.size === 1) this.catchUpAfter(RETRY_MS);
  }

  /** A game that is still unsaved keeps its journal, and is saved at the next start. */
  close(): void {
    clearTimeout(this.retry);
  }

  /** One game a turn, and the oldest alone while the disk fails, since each try holds up the event loop. */
  private catchUpAfter(ms: number): void {
    this.retry = setTimeout(async () => {
      const [[id, game]] = this.overdue;
      const isSettled = await this.settle(id, game);
      if (isSettled) this.overdue.delete(id);
      if (this.overdue.size > 0) this.catchUpAfter(isSettled ? 0 : RETRY_MS);
      else this.warnings.clear("limits.libraryFailing");
    }, ms);
  }

  /** False if another try may go better. */
  private async settle(id: string, { write, onSaved }: Unsaved): Promise<boolean> {
    try {
      await write();
      this.journals.discard(id);
      this.log.debug({ game: id }, "A game was saved");
      onSaved();
    } catch (error) {
      if (isStorageFault(error)) {
        this.warnings.raise("limits.libraryFailing", { cause: error.message });
        return false;
      }
      this.log.error({ err: error, game: id }, "A finished game could not be saved; its journal is kept");
    }
    return true;
  }
}
