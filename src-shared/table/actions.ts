/** What a seat can choose. As with events, the names are MJAI's and the tiles are numbers. */
import { KIND_COUNT, type Tile } from "../tiles/tile";

export interface DiscardAction {
  type: "dahai";
  pai: Tile;
  tsumogiri: boolean;
}

/** `consumed` is in ascending order and means what it does in the event of the same type. */
export interface MeldAction {
  type: "chi" | "pon" | "daiminkan" | "ankan" | "kakan";
  pai: Tile;
  consumed: readonly Tile[];
}

/**
 * `ryukyoku` declares nine terminals. `tenpai` shows the hand when the wall runs out, under rules that let a player
 * hide it; `none` then hides it, and otherwise passes.
 */
export interface PlainAction {
  type: "hora" | "reach" | "kita" | "ryukyoku" | "tenpai" | "none";
}

export type Action = DiscardAction | MeldAction | PlainAction;

export const HORA: Action = { type: "hora" };
export const REACH: Action = { type: "reach" };
export const KITA: Action = { type: "kita" };
export const NINE_TERMINALS: Action = { type: "ryukyoku" };
export const TENPAI: Action = { type: "tenpai" };
export const PASS: Action = { type: "none" };

// A dozen discards are listed at every turn, so they are made once.
const DISCARDS: readonly DiscardAction[] = Array.from({ length: KIND_COUNT * 4 }, (_, index) => ({
  type: "dahai",
  pai: index >> 1,
  tsumogiri: index % 2 === 1,
}));

export function discardAction(tile: Tile, tsumogiri: boolean): DiscardAction {
  return DISCARDS[tile * 2 + (tsumogiri ? 1 : 0)];
}

export function sameAction(a: Action, b: Action): boolean {
  if (a.type !== b.type) return false;
  if ("consumed" in a && "consumed" in b) return a.pai === b.pai && a.consumed.join() === b.consumed.join();
  if (a.type === "dahai" && b.type === "dahai") return a.pai === b.pai && a.tsumogiri === b.tsumogiri;
  return true;
}

/** What is played for a seat that does not answer: the last discard listed, which is the drawn tile if that may go. */
export function defaultAction(actions: readonly Action[]): Action {
  return actions.findLast(({ type }) => type === "dahai" || type === "tenpai") ?? PASS;
}
