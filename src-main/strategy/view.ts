import type { Rules } from "../../src-shared/rules/schema";
import type { Action } from "../../src-shared/table/actions";
import type { TableState } from "../../src-shared/table/state";

/** All that a seat knows when it must decide. It is plain data, folded from that seat's masked events. */
export interface PublicGameView {
  player: number;
  rules: Rules;
  table: TableState;
  legal_actions: readonly Action[];
}
