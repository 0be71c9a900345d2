/** A seat's view of a position that is written down, and not played up to. The seat is always 0. */
import { decide, priceOptions } from "../../src-main/strategy/decide";
import type { PricedOption, StrategySettings } from "../../src-main/strategy/options";
import type { PublicGameView } from "../../src-main/strategy/view";
import { type MeldType, meldOf } from "../../src-shared/hand/meld";
import type { PresetName } from "../../src-shared/rules/presets";
import { resolveRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import type { Action } from "../../src-shared/table/actions";
import type { RoundStart } from "../../src-shared/table/events";
import { claimActions, turnActions } from "../../src-shared/table/legal";
import { type PlayerState, emptyTable, playerWith } from "../../src-shared/table/state";
import { formatTiles, parseTiles } from "../../src-shared/tiles/notation";
import { HIDDEN, kindOf } from "../../src-shared/tiles/tile";

/** All in mpsz. A meld is its type and its tiles, as in "pon 555z". */
export interface Seated {
  river?: string;
  melds?: string[];
  /** Declared with the river's last tile. */
  riichi?: boolean;
  passed?: string;
}

export interface Position extends Seated {
  /** Its last tile is the one just drawn, unless a tile is on offer. */
  hand: string;
  /** Discarded by the previous seat. */
  offer?: string;
  /** From the next seat on. */
  others?: Seated[];
  indicator?: string;
  live?: number;
  preset?: PresetName;
  rules?: Partial<Rules>;
  start?: Partial<RoundStart>;
}

function seated({ river = "", melds = [], riichi = false, passed = "" }: Seated, hand?: string): PlayerState {
  const thrown = parseTiles(river);
  return {
    ...playerWith(hand ? parseTiles(hand) : Array(13 - 3 * melds.length).fill(HIDDEN)),
    melds: melds.map((text) => text.split(" ")).map(([type, tiles]) => meldOf(type as MeldType, parseTiles(tiles), 1)),
    river: thrown.map((tile, nth) => ({
      tile,
      tsumogiri: false,
      riichi: riichi && nth === thrown.length - 1,
      called: false,
    })),
    riichi: riichi ? "accepted" : "none",
    passed: parseTiles(passed).map(kindOf),
  };
}

export function viewOf(position: Position): PublicGameView {
  const { hand, offer, others = [], indicator = "3z", live = 50, preset = "tenhou" } = position;
  const rules = resolveRules(preset, position.rules);
  const previous = rules.players - 1;
  const table = {
    ...emptyTable(Array(rules.players).fill(rules.start_points)),
    dealer: previous,
    live,
    ...position.start,
  };
  table.players = table.scores.map((_, seat) => (seat === 0 ? seated(position, hand) : seated(others[seat - 1] ?? {})));
  table.indicators = parseTiles(indicator);
  table.uninterrupted = live > 65;
  if (!offer) {
    table.drawn = parseTiles(hand).at(-1) ?? null;
    return { player: 0, rules, table, legal_actions: turnActions(table, rules) };
  }
  const [pai] = parseTiles(offer);
  table.turn = previous;
  table.offer = { type: "dahai", actor: previous, pai, tsumogiri: false };
  table.players[previous].river.push({ tile: pai, tsumogiri: false, riichi: false, called: false });
  return { player: 0, rules, table, legal_actions: claimActions(table, rules, 0) };
}

/** "dahai 3p", "reach 9s", "pon 55z", "hora". */
export function nameOf({ action, discard }: { action: Action; discard?: PricedOption["discard"] }): string {
  if (action.type === "reach" && discard) return `reach ${formatTiles([discard.pai])}`;
  if ("consumed" in action) return `${action.type} ${formatTiles(action.consumed)}`;
  return action.type === "dahai" ? `dahai ${formatTiles([action.pai])}` : action.type;
}

export const moveIn = (position: Position, settings?: StrategySettings): string =>
  nameOf({ action: decide(viewOf(position), settings) });

export function optionIn(position: Position, name: string): PricedOption {
  const options = priceOptions(viewOf(position));
  const option = options.find((some) => nameOf(some) === name);
  if (!option) throw new Error(`${name} is not among ${options.map(nameOf).join(", ")}`);
  return option;
}
