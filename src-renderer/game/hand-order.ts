import { useState } from "react";
import type { TableState } from "../../src-shared/table/state";
import type { Tile } from "../../src-shared/tiles/tile";
import { splitHand } from "../table/hand-row";
import { keyed } from "../table/tile";
import { useSettings } from "../ui/settings";

export interface Slot {
  key: string;
  tile: Tile;
  drawn: boolean;
}

/** The tiles that are still held stay in the player's order, and new ones follow. */
function arrange(held: readonly Tile[], order: readonly Tile[]): Tile[] {
  const rest = [...held];
  const kept = order.filter((tile) => rest.includes(tile) && rest.splice(rest.indexOf(tile), 1));
  return [...kept, ...rest];
}

export interface HandOrder {
  slots: Slot[];
  /** Returns the moved tile's slot, or nothing if it cannot go there. The drawn tile stays apart. */
  move: (from: number, to: number) => Slot | undefined;
}

export function useHandOrder(table: TableState, seat: number): HandOrder {
  const autoSort = useSettings((settings) => settings.autoSort);
  const [order, setOrder] = useState<Tile[]>([]);
  const { held, drawn } = splitHand(table, seat);
  const fresh = table.players[seat].river.length === 0 && held.some((tile) => !order.includes(tile));
  const arranged = autoSort || fresh ? held : arrange(held, order);
  if (arranged.join() !== order.join()) setOrder(arranged);
  const slotsOf = (tiles: Tile[]): Slot[] =>
    keyed(drawn === null ? tiles : [...tiles, drawn]).map((slot, index) => ({
      ...slot,
      drawn: index === tiles.length,
    }));
  return {
    slots: slotsOf(arranged),
    move(from, to) {
      if (autoSort || from === to || !(from in arranged && to in arranged)) return undefined;
      const moved = arranged.toSpliced(from, 1).toSpliced(to, 0, arranged[from]);
      setOrder(moved);
      return slotsOf(moved)[to];
    },
  };
}
