import { translate } from "../i18n/translate";
import { HIDDEN, type Tile, isHonor, isRed, kindOf, rankOf, suitOf } from "./tile";

const SUITS = ["man", "pin", "sou"] as const;
export const HONORS = ["east", "south", "west", "north", "white", "green", "red"] as const;

/** A tile in words, such as "red 5 pin". */
export function tileLabel(tile: Tile): string {
  if (tile === HIDDEN) return translate("table.tile.hidden");
  const kind = kindOf(tile);
  if (isHonor(kind)) return translate(`table.tile.${HONORS[rankOf(kind) - 1]}`);
  const name = translate(`table.tile.${SUITS[suitOf(kind)]}`, { rank: rankOf(kind) });
  return isRed(tile) ? translate("table.tile.redFive", { name }) : name;
}
