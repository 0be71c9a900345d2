import { type TextKey, translate } from "../../src-shared/i18n/translate";
import type { LedgerEntry } from "../../src-shared/protocol/ledger";
import { attemptOf } from "../../src-shared/protocol/mjai-action";
import type { ActionAck } from "../../src-shared/protocol/server";

/** An entry of the ledger as its seat is told it. */
export function ackOf(entry: LedgerEntry): ActionAck {
  const { seat, settled, request_id, status, elapsed_ms, bank_consumed_ms, bank_ms, why, attempted, legal_types } =
    entry;
  const ack: ActionAck = { type: "action_ack", request_id, status, elapsed_ms, bank_consumed_ms, bank_ms };
  if (why) ack.reason = translate(why.key as TextKey, why.params);
  if (status === "rejected") return { ...ack, attempted, legal_types };
  if (status !== "defaulted" || !settled || settled.action.type === "chombo") return ack;
  return { ...ack, action: attemptOf(settled.action, seat) };
}
