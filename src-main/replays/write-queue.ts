import type { Database } from "better-sqlite3";
import type { Warnings } from "../load/warnings";

type Task = () => void;

interface Write {
  run: Task;
  onSaved?: Task;
}

const RETRY_MS = 1000;
/** A backlog is worked off in slices, so that catching up stalls no table. */
const SLICE = 2000;
/** About 200 hanchan, or 40 MB. Past it no new work is admitted, so only the running games can add to it. */
const BACKLOG = 100_000;

/**
 * Every write to `host.db`, in order. They share one commit for each turn of the event loop. While the disk is full or
 * the file is locked they wait here, and play goes on.
 */
export class WriteQueue {
  private readonly writes: Write[] = [];
  private waiting: Task[] = [];
  private turn: NodeJS.Immediate | undefined;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;
  private readonly transaction: (writes: Write[]) => void;

  constructor(
    database: Database,
    private readonly warnings: Warnings,
  ) {
    this.transaction = database.transaction((writes: Write[]) => {
      for (const { run } of writes) run();
    });
  }

  get length(): number {
    return this.writes.length;
  }

  get isFull(): boolean {
    return this.writes.length >= BACKLOG;
  }

  add(run: Task, onSaved?: Task): void {
    this.writes.push({ run, onSaved });
    this.endTurnSoon();
  }

  /** For what a client is about to be shown in this same turn. */
  addAtOnce(run: Task, onSaved?: Task): void {
    this.add(run, onSaved);
    this.commit();
  }

  /** Calls back, in order and never at once, after this turn's commit or its failure. */
  afterCommit(callback: Task): void {
    this.waiting.push(callback);
    this.endTurnSoon();
  }

  /** Writes what it can, and calls nobody back. */
  close(): void {
    this.stopWaiting();
    while (this.writes.length > 0 && !this.retry) this.commit();
    this.stopWaiting();
    clearImmediate(this.turn);
    this.closed = true;
  }

  private endTurnSoon(): void {
    if (!this.closed) this.turn ??= setImmediate(() => this.endTurn());
  }

  private endTurn(): void {
    const { waiting } = this;
    this.waiting = [];
    this.turn = undefined;
    this.commit();
    for (const callback of waiting) callback();
  }

  private commit(): void {
    if (this.writes.length === 0 || this.retry || this.closed) return;
    // Only a backlog is sliced: otherwise all that is about to be acknowledged must be in this commit.
    const slice = this.writes.slice(0, this.warnings.has("limits.journalFailing") ? SLICE : undefined);
    try {
      this.transaction(slice);
    } catch (error) {
      this.warnings.raise("limits.journalFailing", { cause: (error as Error).message });
      this.retry = setTimeout(() => {
        this.stopWaiting();
        this.commit();
      }, RETRY_MS);
      return;
    }
    this.writes.splice(0, slice.length);
    for (const { onSaved } of slice) onSaved?.();
    if (this.writes.length > 0) this.endTurnSoon();
    else this.warnings.clear("limits.journalFailing");
  }

  private stopWaiting(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
  }
}
