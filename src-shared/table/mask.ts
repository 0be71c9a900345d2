import { HIDDEN } from "../tiles/tile";
import type { GameEvent } from "./events";

/** The one door for hidden information: an event as a seat may see it, or as a spectator may when `seat` is null. */
export function mask(event: GameEvent, seat: number | null): GameEvent {
  if (event.type === "tsumo" && event.actor !== seat) return { type: "tsumo", actor: event.actor, pai: HIDDEN };
  if (event.type !== "start_kyoku") return event;
  return { ...event, hands: event.hands.map((hand, owner) => (owner === seat ? hand : hand.map(() => HIDDEN))) };
}
