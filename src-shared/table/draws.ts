import type { Tile } from "../tiles/tile";
import type { GameEvent } from "./events";

/** The tiles that a round's events take from the live wall, and from the dead wall after a kan or a kita. */
export function drawsOf(events: readonly GameEvent[]): { draws: Tile[]; replacements: Tile[] } {
  const [draws, replacements]: Tile[][] = [[], []];
  let row = draws;
  for (const event of events) {
    if (event.type === "tsumo") row.push(event.pai);
    else if (event.type !== "dora") row = event.type === "kita" || event.type.endsWith("kan") ? replacements : draws;
  }
  return { draws, replacements };
}
