/** The tiles and move strings of tenhou.net/6, in both directions. */
import type { Call, Kita, OwnKan, Ryukyoku } from "../../../src-shared/table/events";
import {
  ALL_KINDS,
  NORTH,
  type Tile,
  isRed,
  kindOf,
  rankOf,
  sortTiles,
  suitOf,
  tileOf,
} from "../../../src-shared/tiles/tile";

/** Among the discards: the tile just drawn, and the blank that keeps the lists aligned after a daiminkan. */
export const TSUMOGIRI = 60;
export const BLANK = 0;

export const WIN = "和了";
export const UNFINISHED = "不明";
export const ALL_TENPAI = "全員聴牌";
export const NONE_TENPAI = "全員不聴";
export const DRAW_NAMES: Partial<Record<Ryukyoku["reason"], string>> = {
  exhaustive_draw: "流局",
  nagashimangan: "流し満貫",
  kyushu_kyuhai: "九種九牌",
  sufuurenta: "四風連打",
  suucha_riichi: "四家立直",
  suukansansen: "四槓散了",
  sanchaho: "三家和了",
};

export function codeOf(tile: Tile): number {
  const suit = suitOf(kindOf(tile)) + 1;
  return isRed(tile) ? 50 + suit : suit * 10 + rankOf(kindOf(tile));
}

const TILES = [...ALL_KINDS.map((kind) => tileOf(kind)), ...[4, 13, 22].map((five) => tileOf(five, true))];
export const TILE_BY_CODE: ReadonlyMap<number, Tile> = new Map(TILES.map((tile) => [codeOf(tile), tile]));

type MeldMove = Call | OwnKan | Kita;

const LETTERS = { chi: "c", pon: "p", daiminkan: "m", kakan: "k", ankan: "a", kita: "f" } as const;
const SIZES = { chi: 3, pon: 3, daiminkan: 4, kakan: 4, ankan: 4, kita: 1 } as const;
const TYPES = Object.keys(LETTERS) as MeldMove["type"][];

/**
 * The letter stands before the called or added tile, and its place shows where the tile came from: first for the
 * previous seat, second for the one across, later for the next. Seats count modulo four, even with three players.
 */
export function parseMeld(text: string, actor: number): MeldMove | null {
  const [, before, letter, after] = /^((?:\d\d){0,3})([a-z])((?:\d\d){1,4})$/.exec(text) ?? [];
  const type = TYPES.find((name) => LETTERS[name] === letter);
  if (!type) return null;
  const codes = (before + after).match(/../g) ?? [];
  const tiles = codes.flatMap((code) => TILE_BY_CODE.get(Number(code)) ?? []);
  if (tiles.length !== codes.length || tiles.length !== SIZES[type]) return null;
  const place = before.length / 2;
  const [pai, consumed] = [tiles[place], sortTiles(tiles.toSpliced(place, 1))];
  if (type === "kita") return pai === tileOf(NORTH) ? { type, actor, pai } : null;
  if (type === "ankan") return { type, actor, pai: sortTiles(tiles)[3], consumed: sortTiles(tiles) };
  if (type === "kakan") return { type, actor, pai, consumed };
  return { type, actor, target: (actor + 3 - Math.min(place, 2)) % 4, pai, consumed };
}

/** `from` is the seat that fed the tile or, for a kakan, the pon. */
export function meldText(move: MeldMove, from: number): string {
  const marked = LETTERS[move.type] + codeOf(move.pai);
  if (move.type === "kita") return marked;
  const codes = move.consumed.map((tile) => String(codeOf(tile)));
  if (move.type === "ankan") return codes.with(3, marked).join("");
  const direction = (move.actor + 3 - from) % 4;
  return codes.toSpliced(move.type === "daiminkan" && direction === 2 ? 3 : direction, 0, marked).join("");
}
