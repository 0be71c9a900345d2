import type { GameEvent } from "../../../src-shared/table/events";
import type { Tile } from "../../../src-shared/tiles/tile";

/**
 * An indicator that an open kan still owes is turned after a following kakan or kita. RiichiLab's bots are sent it
 * before, so that it can never come between the tile on offer and the request to rob it.
 */
export class EarlyDora {
  private owed = 0;
  private sentEarly = false;

  /** `coming` gives the indicator that will follow the last of the events. */
  reorder(events: readonly GameEvent[], coming: () => Tile | null): GameEvent[] {
    const ordered: GameEvent[] = [];
    for (const [index, event] of events.entries()) {
      if (this.owed > 0 && (event.type === "kakan" || event.type === "kita")) {
        const next = events.at(index + 1);
        const indicator = next ? (next.type === "dora" ? next.indicator : null) : coming();
        if (indicator !== null) ordered.push({ type: "dora", indicator });
        this.sentEarly = indicator !== null;
      }
      if (event.type !== "dora" || !this.sentEarly) ordered.push(event);
      this.count(event);
    }
    return ordered;
  }

  private count({ type }: GameEvent): void {
    if (type === "daiminkan" || type === "kakan" || type === "ankan") this.owed++;
    if (type !== "dora" && type !== "start_kyoku") return;
    this.owed = type === "dora" ? this.owed - 1 : 0;
    this.sentEarly = false;
  }
}
