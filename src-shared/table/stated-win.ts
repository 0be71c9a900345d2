/** A win as a person states it, in mpsz and flags. One that no game could produce is refused, with the field at fault. */
import { handOf } from "../hand/hand";
import { type Meld, type MeldType, isClosed, isKan, makesMeld, meldOf } from "../hand/meld";
import { Refusal } from "../i18n/refusal";
import { type TextKey, type TextParams, translate } from "../i18n/translate";
import type { Rules } from "../rules/schema";
import { HAND_SIZE, MAX_KANS, tileSet } from "../rules/wall";
import type { Win } from "../scoring/win";
import { kindName, parseTiles, tileName } from "../tiles/notation";
import { NORTH, type Tile, isRed, kindOf, tileOf } from "../tiles/tile";
import { doraKinds } from "./win";

export interface StatedWin {
  win: string;
  tsumo?: boolean;
  /** Each as `KIND:TILES`. */
  meld?: string[];
  seat?: string;
  round?: string;
  /** Indicators. */
  dora?: string;
  ura?: string;
  kita?: number;
  riichi?: boolean;
  doubleRiichi?: boolean;
  ippatsu?: boolean;
  rinshan?: boolean;
  chankan?: boolean;
  lastTile?: boolean;
  firstTurn?: boolean;
}

const WINDS = ["EAST", "SOUTH", "WEST", "NORTH"];
const MELD_TYPES = new Map<string, MeldType>([
  ["chi", "chi"],
  ["pon", "pon"],
  ["kan", "daiminkan"],
  ["ankan", "ankan"],
]);

const refusal = (field: string, key: TextKey, params?: TextParams): Refusal =>
  new Refusal("hand.inField", { field, reason: translate(key, params) });

function tilesIn(field: string, text = ""): Tile[] {
  try {
    return parseTiles(text);
  } catch (error) {
    throw error instanceof Refusal ? refusal(field, error.key, error.params) : error;
  }
}

function windIn(field: string, winds: number, text = "E"): number {
  const names = WINDS.slice(0, winds);
  const wind = names.findIndex((name) => text !== "" && name.startsWith(text.toUpperCase()));
  if (wind < 0) throw refusal(field, "hand.wind", { text, winds: names.map(([letter]) => letter).join(", ") });
  return wind;
}

function meldIn(text: string, rules: Rules): Meld {
  const [kind, mpsz] = text.toLowerCase().split(":");
  const type = MELD_TYPES.get(kind);
  if (!type || !mpsz) throw refusal("--meld", "hand.meldSyntax", { text });
  const tiles = tilesIn("--meld", mpsz);
  if (!makesMeld(type, tiles)) throw refusal("--meld", "hand.notAMeld", { tiles: mpsz, kind });
  if (type === "chi" && rules.players < 4) throw refusal("--meld", "hand.noChi");
  return meldOf(type, tiles, 0);
}

/** Fives that are not called red may be, since people often leave that out. */
function checkCopies(tiles: readonly Tile[], rules: Rules): void {
  const wall = tileSet(rules);
  for (const tile of tiles) {
    const same = (other: Tile): boolean => (isRed(tile) ? other === tile : kindOf(other) === kindOf(tile));
    const [given, copies] = [tiles.filter(same).length, wall.tiles.filter(same).length];
    const name = isRed(tile) ? tileName(tile) : kindName(kindOf(tile));
    if (given > copies) throw refusal("hand", "hand.tooManyCopies", { tile: name, given, copies });
  }
}

function checkSituation(win: Win, rules: Rules): void {
  const { melds, riichi, tsumo } = win;
  if (win.kita > 0 && !rules.nukidora) throw refusal("--kita", "hand.noKita");
  if (riichi && !isClosed(melds)) throw refusal("--riichi", "hand.openRiichi");
  if (win.ippatsu && !riichi) throw refusal("--ippatsu", "hand.needsRiichi");
  if (win.rinshan && !(tsumo && (melds.some(isKan) || win.kita > 0)))
    throw refusal("--rinshan", "hand.rinshanNeedsKan");
  if (win.chankan && tsumo) throw refusal("--chankan", "hand.chankanIsRon");
  if (win.firstTurn && (melds.length > 0 || riichi || win.lastTile)) throw refusal("--first-turn", "hand.firstTurn");
}

export function statedWin(concealed: string, stated: StatedWin, rules: Rules): Win {
  const melds = (stated.meld ?? []).map((text) => meldIn(text, rules));
  if (melds.length > 4) throw refusal("--meld", "hand.tooManyMelds");
  const tiles = tilesIn("hand", concealed);
  const needed = HAND_SIZE - 3 * melds.length;
  if (tiles.length !== needed)
    throw refusal("hand", "hand.tileCount", { given: tiles.length, melds: melds.length, needed });
  const [winning, dora, ura] = [
    tilesIn("--win", stated.win),
    tilesIn("--dora", stated.dora),
    tilesIn("--ura", stated.ura),
  ];
  if (winning.length !== 1) throw refusal("--win", "hand.oneTile");
  if (dora.length > 1 + MAX_KANS) throw refusal("--dora", "hand.tooManyIndicators");
  if (ura.length > 1 + MAX_KANS) throw refusal("--ura", "hand.tooManyIndicators");
  const pulled = Array.from({ length: stated.kita ?? 0 }, () => tileOf(NORTH));
  checkCopies([...tiles, ...winning, ...melds.flatMap((meld) => meld.tiles), ...pulled, ...dora, ...ura], rules);
  const counted = (indicators: Tile[], first: boolean, later: boolean): Tile[] =>
    indicators.filter((_, nth) => (nth === 0 ? first : later));
  const win: Win = {
    hand: handOf(tiles),
    melds,
    tile: winning[0],
    tsumo: Boolean(stated.tsumo),
    seatWind: windIn("--seat", rules.players, stated.seat),
    roundWind: windIn("--round", WINDS.length, stated.round),
    riichi: Boolean(stated.riichi || stated.doubleRiichi),
    doubleRiichi: Boolean(stated.doubleRiichi),
    ippatsu: Boolean(stated.ippatsu),
    rinshan: Boolean(stated.rinshan),
    chankan: Boolean(stated.chankan),
    lastTile: Boolean(stated.lastTile),
    firstTurn: Boolean(stated.firstTurn),
    dora: doraKinds(counted(dora, rules.dora, rules.kan_dora), rules),
    ura: doraKinds(counted(ura, rules.ura_dora, rules.kan_ura_dora), rules),
    kita: pulled.length,
  };
  checkSituation(win, rules);
  return win;
}
