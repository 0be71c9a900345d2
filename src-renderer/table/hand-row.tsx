import type { ReactElement } from "react";
import { tilesOf } from "../../src-shared/hand/hand";
import type { TableState } from "../../src-shared/table/state";
import type { Tile } from "../../src-shared/tiles/tile";
import { TileRow, TileView } from "./tile";

/** A seat's concealed tiles in order, with the one just drawn kept apart. */
export function splitHand(table: TableState, seat: number): { held: Tile[]; drawn: Tile | null } {
  const held = tilesOf(table.players[seat].hand);
  const index = table.turn === seat && table.drawn !== null ? held.lastIndexOf(table.drawn) : -1;
  return index < 0 ? { held, drawn: null } : { held: held.toSpliced(index, 1), drawn: held[index] };
}

/** A hand to look at, face down as far as it is hidden. */
export function HandRow({ table, seat }: { table: TableState; seat: number }): ReactElement {
  const { held, drawn } = splitHand(table, seat);
  return (
    <span className="hand-row">
      <TileRow tiles={held} />
      {drawn !== null && <TileView tile={drawn} className="drawn" />}
    </span>
  );
}
