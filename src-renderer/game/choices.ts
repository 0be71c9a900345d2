/** The offered actions, arranged as the buttons that a player sees. */
import type { MjaiAction } from "../../src-shared/protocol/mjai-action";
import type { TableState } from "../../src-shared/table/state";
import { tileNamed } from "../../src-shared/tiles/notation";
import { type Tile, sortTiles } from "../../src-shared/tiles/tile";

/** In the order shown, each with its key. Skipping is last, so it is always in the same place. */
export const CHOICE_KEYS = {
  ron: "w",
  tsumo: "w",
  riichi: "r",
  kan: "k",
  pon: "p",
  chi: "c",
  kita: "n",
  abort: "d",
  tenpai: "t",
  noten: "s",
  skip: "s",
} as const;

export type ChoiceName = keyof typeof CHOICE_KEYS;

export interface Choice {
  name: ChoiceName;
  /** More than one where a call can be made with different tiles. */
  actions: MjaiAction[];
}

export const offers = (actions: readonly MjaiAction[], type: MjaiAction["type"]): MjaiAction | undefined =>
  actions.find((action) => action.type === type);

function nameOf({ type }: MjaiAction, all: readonly MjaiAction[], table: TableState): ChoiceName | null {
  switch (type) {
    case "dahai":
      return null;
    case "hora":
      return table.offer ? "ron" : "tsumo";
    case "reach":
      return "riichi";
    case "ankan":
    case "kakan":
    case "daiminkan":
      return "kan";
    case "ryukyoku":
      return "abort";
    case "none":
      return offers(all, "tenpai") ? "noten" : "skip";
    default:
      return type;
  }
}

export function choicesOf(all: readonly MjaiAction[], table: TableState): Choice[] {
  return (Object.keys(CHOICE_KEYS) as ChoiceName[])
    .map((name) => ({ name, actions: all.filter((action) => nameOf(action, all, table) === name) }))
    .filter(({ actions }) => actions.length > 0);
}

export const tilesNamed = (names: readonly (string | undefined)[] = []): Tile[] =>
  names.flatMap((name) => tileNamed(name ?? "") ?? []);

/** The set that a call would make. */
export const meldTiles = ({ type, pai, consumed = [] }: MjaiAction): Tile[] =>
  sortTiles(tilesNamed(type === "ankan" ? consumed : [pai, ...consumed]));
