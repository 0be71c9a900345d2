/** RiichiLab offers a move once for each physical tile or pair of tiles that can make it, so equal entries repeat. */
import type { ObservedAction } from "../../../src-shared/protocol/bot";
import type { Action, MeldAction } from "../../../src-shared/table/actions";
import { NORTH, kindOf } from "../../../src-shared/tiles/tile";
import { MELD_TYPES, type NumberedTiles, ascending, tileWithId } from "./numbered-tiles";

/** One of our actions, and one way to make it. */
export interface PhysicalOffer {
  action: Action;
  observed: ObservedAction;
}

type Way = [tile: number | null, consumed: number[]];

const ACTION_TYPES = {
  ...MELD_TYPES,
  dahai: "Discard",
  kita: "Kita",
  reach: "Riichi",
  ryukyoku: "KyushuKyuhai",
  none: "Pass",
  tenpai: "Pass",
} as const;

const ofKind = (ids: readonly number[], kind: number): number[] => ids.filter((id) => id >> 2 === kind);

function pairsFor({ consumed: [first, second] }: MeldAction, hand: readonly number[]): number[][] {
  const copies = (tile: number): number[] => hand.filter((id) => tileWithId(id) === tile);
  return copies(first).flatMap((one) =>
    copies(second)
      .filter((other) => first !== second || one < other)
      .map((other) => ascending([one, other])),
  );
}

function waysToMeld(action: MeldAction, { hand, offered }: NumberedTiles): Way[] {
  if (action.type === "chi" || action.type === "pon") return pairsFor(action, hand).map((pair) => [offered, pair]);
  const kind = kindOf(action.pai);
  const held = ascending(ofKind(hand, kind));
  if (action.type !== "kakan") return [[action.type === "ankan" ? held[0] : offered, held]];
  return [[held[0], [0, 1, 2, 3].map((copy) => kind * 4 + copy).filter((id) => id !== held[0])]];
}

function waysTo(action: Action, tiles: NumberedTiles, inRiichi: boolean): Way[] {
  const { held, hand, drawn, offered } = tiles;
  if ("consumed" in action) return waysToMeld(action, tiles);
  if (action.type === "hora") return [[drawn ?? offered, []]];
  if (action.type === "kita") return (inRiichi ? [drawn] : ofKind(hand, NORTH)).map((id) => [id, []]);
  if (action.type !== "dahai") return [[null, []]];
  return (action.tsumogiri ? [drawn] : held.filter((id) => tileWithId(id) === action.pai)).map((id) => [id, []]);
}

/** Our order differs only in putting a red five after the plain ones, where its id comes before theirs. */
function inOrderOfIds(a: PhysicalOffer, b: PhysicalOffer): number {
  if (a.action.type === "dahai" && b.action.type === "dahai")
    return Number(a.action.tsumogiri) - Number(b.action.tsumogiri) || Number(a.observed.tile) - Number(b.observed.tile);
  if (a.action.type !== "chi" && a.action.type !== "pon") return 0;
  const [[first, second], [otherFirst, otherSecond]] = [a.observed.consume_tiles, b.observed.consume_tiles];
  return first - otherFirst || second - otherSecond;
}

export function physicalOffers(
  actions: readonly Action[],
  tiles: NumberedTiles,
  actor: number,
  inRiichi: boolean,
): PhysicalOffer[] {
  const win = tiles.drawn === null ? "Ron" : "Tsumo";
  const offers: PhysicalOffer[] = [];
  for (const action of actions) {
    const action_type = action.type === "hora" ? win : ACTION_TYPES[action.type];
    for (const [tile, consume_tiles] of waysTo(action, tiles, inRiichi))
      offers.push({ action, observed: { action_type, tile, consume_tiles, actor } });
  }
  const rank = ({ action }: PhysicalOffer): number => actions.findIndex(({ type }) => type === action.type);
  return offers.sort((a, b) => (a.action.type === b.action.type ? inOrderOfIds(a, b) : rank(a) - rank(b)));
}
