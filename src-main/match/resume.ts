import type { LedgerEntry } from "../../src-shared/protocol/ledger";
import type { Game } from "../engine/game";
import type { Chair } from "./chair";

/** Brings a new game and its chairs to where a journal ends. The same seed deals the same walls again. */
export function replayJournal(game: Game, chairs: readonly Chair[], entries: readonly LedgerEntry[]): void {
  for (const { seat, request_id, bank_consumed_ms, settled } of entries) {
    if (!settled) continue;
    chairs[seat].lastId = request_id;
    if (settled.kind === "next_round") continue;
    if (game.status === "between_rounds") {
      game.deal();
      for (const chair of chairs) chair.refillBank();
    }
    chairs[seat].charge(bank_consumed_ms);
    game.act(seat, settled.action);
  }
}

/** The seats that had asked for the next round, if the journal ends while a result was on show. */
export function seatsGoneOn(entries: readonly LedgerEntry[]): number[] {
  const lastMove = entries.findLastIndex(({ settled }) => settled && settled.kind !== "next_round");
  return entries.slice(lastMove + 1).flatMap(({ seat, settled }) => (settled ? seat : []));
}
