import { createHash } from "node:crypto";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import type { GameEvent } from "../../../src-shared/table/events";

/** Only what every format holds alike: no names or rules, no tsumogiri marks, and not when an indicator is turned. */
function essence(event: GameEvent): string {
  if (event.type === "start_kyoku") return `${[event.wind, event.dealer, event.honba, event.scores, event.hands]};`;
  if ("deltas" in event) return `${event.type}${event.deltas};`;
  if ("consumed" in event) return `${event.actor}${event.type}${event.consumed};`;
  return "pai" in event ? `${event.actor}${event.type}${event.pai};` : "";
}

/** Equal for two copies of a game, in whatever formats they came. Games that share a wall but not their play differ. */
export const fingerprint = ({ events }: Pick<GameRecord, "events">): string =>
  createHash("sha256").update(events.map(essence).join("")).digest("hex").slice(0, 32);
