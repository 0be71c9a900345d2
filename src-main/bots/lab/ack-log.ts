import { EventEmitter } from "node:events";
import { Refusal } from "../../../src-shared/i18n/refusal";
import { LAB_ROWS, type LabRow } from "../../../src-shared/protocol/lab";
import type { LedgerEntry } from "../../../src-shared/protocol/ledger";
import type { Sitting } from "./sitting";

export interface Logged {
  row: LabRow;
  entry: LedgerEntry;
  sitting: Sitting;
  /** A guest is at the table, so what lies behind the row stays closed until the game is over. */
  isSealed: boolean;
}

/** Old rows go in batches, so that adding one stays cheap. */
const SLACK = LAB_ROWS / 10;

/** The latest acknowledgements that any bot was sent. */
export class AckLog {
  readonly events = new EventEmitter<{ row: [] }>().setMaxListeners(0);
  private readonly logged: Logged[] = [];
  private forgotten = 0;

  add({ row, ...rest }: Omit<Logged, "row"> & { row: Omit<LabRow, "row"> }): void {
    this.logged.push({ row: { row: this.forgotten + this.logged.length + 1, ...row }, ...rest });
    if (this.logged.length > LAB_ROWS + SLACK) this.forgotten += this.logged.splice(0, SLACK).length;
    this.events.emit("row");
  }

  after(row: number, count: number): LabRow[] {
    const start = Math.max(0, row - this.forgotten);
    return this.logged.slice(start, start + count).map((logged) => logged.row);
  }

  open(row: number): Logged {
    const logged: Logged | undefined = this.logged[row - this.forgotten - 1];
    if (!logged) throw new Refusal("bots.refusals.noSuchRow");
    if (logged.isSealed && !logged.sitting.isOver) throw new Refusal("bots.refusals.withheld");
    return logged;
  }
}
