import type { ScoredYaku } from "../../../src-shared/scoring/score";

/** By Tenhou's yaku number. It has one for each of the four winds, as a seat wind and again as a round wind. */
// biome-ignore format: ten a line
export const TENHOU_YAKU: readonly ScoredYaku["id"][] = [
  "menzen-tsumo", "riichi", "ippatsu", "chankan", "rinshan", "haitei", "houtei", "pinfu", "tanyao", "iipeikou",
  "seat-wind", "seat-wind", "seat-wind", "seat-wind", "round-wind", "round-wind", "round-wind", "round-wind", "haku", "hatsu",
  "chun", "double-riichi", "chiitoitsu", "chanta", "ittsu", "sanshoku", "sanshoku-doukou", "sankantsu", "toitoi", "sanankou",
  "shousangen", "honroutou", "ryanpeikou", "junchan", "honitsu", "chinitsu", "renhou", "tenhou", "chiihou", "daisangen",
  "suuankou", "suuankou-tanki", "tsuuiisou", "ryuuiisou", "chinroutou", "chuuren", "junsei-chuuren", "kokushi", "kokushi-13", "daisuushii",
  "shousuushii", "suukantsu", "dora", "ura-dora", "aka-dora",
];
