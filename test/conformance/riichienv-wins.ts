/** RiichiEnv's scoring vectors, and its numbers for the yaku. */
import { join } from "node:path";
import { handOf } from "../../src-shared/hand/hand";
import { type MeldType, meldOf } from "../../src-shared/hand/meld";
import type { Rules } from "../../src-shared/rules/schema";
import { HAND_SIZE } from "../../src-shared/rules/wall";
import type { Win } from "../../src-shared/scoring/win";
import { doraKinds } from "../../src-shared/table/win";
import { tileOfId } from "../../src-shared/tiles/notation";
import { textOf } from "./data";

// biome-ignore format: ten a line, from 1
export const RIICHIENV_YAKU = ["",
  "menzen-tsumo", "riichi", "chankan", "rinshan", "haitei", "houtei", "haku", "hatsu", "chun", "seat-wind",
  "round-wind", "tanyao", "iipeikou", "pinfu", "chanta", "ittsu", "sanshoku", "double-riichi", "sanshoku-doukou", "sankantsu",
  "toitoi", "sanankou", "shousangen", "honroutou", "chiitoitsu", "junchan", "honitsu", "ryanpeikou", "chinitsu", "ippatsu",
  "dora", "aka-dora", "ura-dora", "nukidora", "tenhou", "chiihou", "daisangen", "suuankou", "tsuuiisou", "ryuuiisou",
  "chinroutou", "kokushi", "shousuushii", "suukantsu", "chuuren", "", "junsei-chuuren", "suuankou-tanki", "kokushi-13", "daisuushii",
];

export interface Expected {
  han: number;
  fu: number;
  yaku: number[];
}

type Flag =
  | "tsumo"
  | "riichi"
  | "double_riichi"
  | "ippatsu"
  | "haitei"
  | "houtei"
  | "rinshan"
  | "chankan"
  | "tsumo_first_turn";

interface Case {
  tiles_136: number[];
  win_tile_136: number;
  dora_indicators: number[];
  ura_indicators: number[];
  melds: { meld_type: MeldType; tiles: number[] }[];
  conditions: Record<Flag, boolean> & Record<"player_wind" | "round_wind" | "kita_count", number>;
  expected: Expected;
}

const tilesOf = (ids: number[]): number[] => ids.map((id) => tileOfId(id, true));

function winOf({ conditions: is, ...tiles }: Case, rules: Rules): Win {
  return {
    hand: handOf(tilesOf(tiles.tiles_136)),
    melds: tiles.melds.map((meld) => meldOf(meld.meld_type, tilesOf(meld.tiles), 0)),
    tile: tileOfId(tiles.win_tile_136, true),
    tsumo: is.tsumo,
    seatWind: is.player_wind,
    roundWind: is.round_wind,
    riichi: is.riichi || is.double_riichi,
    doubleRiichi: is.double_riichi,
    ippatsu: is.ippatsu,
    rinshan: is.rinshan,
    chankan: is.chankan,
    lastTile: is.haitei || is.houtei,
    firstTurn: is.tsumo_first_turn,
    dora: doraKinds(tilesOf(tiles.dora_indicators), rules),
    ura: doraKinds(tilesOf(tiles.ura_indicators), rules),
    kita: is.kita_count,
  };
}

/** Leaves out any case whose hand has the wrong number of tiles. */
export function riichienvWins(dataDir: string, rules: Rules): { win: Win; expected: Expected }[] {
  const file = join(dataDir, "vectors", "scoring", `riichienv_agari_${rules.players}p.json.gz`);
  const { cases }: { cases: Case[] } = JSON.parse(textOf(file));
  const sound = cases.filter(({ tiles_136, melds }) => tiles_136.length + 3 * melds.length === HAND_SIZE);
  return sound.map((one) => ({ win: winOf(one, rules), expected: one.expected }));
}

/** Ours and theirs in one form. Fu mean nothing in a yakuman. */
export function scoreLine(han: number, fu: number, yaku: string[]): string {
  return `${han} han ${han >= 13 ? "" : `${fu} fu `}${yaku.toSorted().join()}`;
}

export const expectedLine = ({ han, fu, yaku }: Expected): string =>
  scoreLine(
    han,
    fu,
    yaku.map((id) => RIICHIENV_YAKU[id]),
  );
