import type { ClockSettings } from "../../../src-shared/protocol/client";
import type { DrillResult } from "../../../src-shared/protocol/lab";
import type { LedgerEntry, Words } from "../../../src-shared/protocol/ledger";
import type { ActionAck } from "../../../src-shared/protocol/server";
import type { GameEvent } from "../../../src-shared/table/events";
import type { BotMessage, SeatLink, SeatRequest } from "../../match/seat";
import { BotSeat, type BotSeatOptions } from "../bot-seat";
import type { Visit } from "../visit";
import { type Drill, takesChance } from "./drill-list";

const FORCED_TIMEOUT: ClockSettings = { grace_ms: 300, bank_ms: 0 };
/** After this many missed deadlines in a row, waiting out the other drills would show nothing new. */
const MISSES_BORNE = 2;

/** Marks a bot's drills. It forces a timeout by sitting on a reply until the next request is out. */
export class DrillSeat extends BotSeat {
  readonly results: DrillResult[] = [];
  private drill: Drill | null = null;
  private referee: SeatLink | null = null;
  /** Not null from the start of the timeout drill until the late reply has been let through. */
  private delayed: BotMessage[] | null = null;
  private isForcing = false;
  private misses = 0;
  private cause: Words | null = null;

  constructor(
    private readonly visit: Visit,
    private readonly settings: Omit<BotSeatOptions, "summon">,
  ) {
    super({ ...settings, summon: async () => visit });
    void visit.line.ended.then((cause) => {
      this.cause = cause;
    });
  }

  begin(drill: Drill): void {
    this.drill = drill;
    this.results.push({
      id: drill.id,
      outcome: "passed",
      note: { key: `bots.drills.${drill.chance ? "declined" : "followed"}` },
    });
    if (drill.id !== "timeout") return;
    this.isForcing = true;
    this.delayed = [];
    this.clock = FORCED_TIMEOUT;
    this.referee?.holdClock(false);
  }

  override sit(link: SeatLink): void {
    this.referee = link;
    super.sit({
      ...link,
      answer: (message) => (this.delayed ? void this.delayed.push(message) : link.answer(message)),
    });
  }

  override receive(events: readonly GameEvent[], request: SeatRequest | null): void {
    super.receive(events, request);
    if (!request || this.isForcing || !this.delayed) return;
    for (const message of this.delayed) this.referee?.answer(message);
    this.delayed = null;
  }

  override acknowledge(ack: ActionAck, entry: LedgerEntry): void {
    super.acknowledge(ack, entry);
    const { status, request_id, why, settled } = entry;
    const result = this.results[this.results.length - 1];
    if (this.isForcing && status === "defaulted" && !this.cause) {
      this.isForcing = false;
      this.clock = this.settings.clock;
      return;
    }
    this.misses = status === "defaulted" ? this.misses + 1 : 0;
    if (result.outcome === "passed" && status !== "stale") {
      const note = why ?? this.cause ?? { key: "bots.drills.timedOut" };
      if (status !== "accepted") Object.assign(result, { outcome: "failed", note, request_id });
      else if (settled && this.drill && takesChance(this.drill, settled.action))
        result.note = { key: "bots.drills.took" };
    }
    if (this.misses === MISSES_BORNE) this.visit.line.cut({ key: "bots.drills.silent" });
  }
}
