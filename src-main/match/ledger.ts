import type { LedgerEntry } from "../../src-shared/protocol/ledger";
import { toMjai } from "../../src-shared/protocol/mjai-action";
import type { ActionAck } from "../../src-shared/protocol/server";

/** An entry of the ledger as its seat is told it. */
export function ackOf(entry: LedgerEntry): ActionAck {
  const { seat, settled, request_id, status, elapsed_ms, bank_consumed_ms, bank_ms } = entry;
  const ack: ActionAck = { type: "action_ack", request_id, status, elapsed_ms, bank_consumed_ms, bank_ms };
  if (status !== "defaulted" || !settled) return ack;
  const { action } = settled;
  const played = toMjai(action, seat);
  return { ...ack, action: action.type === "dahai" ? { ...played, tsumogiri: action.tsumogiri } : played };
}
