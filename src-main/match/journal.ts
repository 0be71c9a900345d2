import type { LedgerEntry } from "../../src-shared/protocol/ledger";

/** Where a referee writes down each accepted or defaulted reply. With the seed, that is enough to replay the game. */
export interface Journal {
  record(entry: LedgerEntry): void;
  /** Calls back, in order and never at once, when all that has been recorded is safe. */
  whenSafe(callback: () => void): void;
}

/** For a game that nobody would resume. What a callback throws goes to `fail`. */
export function unwrittenJournal(fail: (error: unknown) => void): Journal {
  return { record: () => {}, whenSafe: (callback) => Promise.resolve().then(callback).catch(fail) };
}
