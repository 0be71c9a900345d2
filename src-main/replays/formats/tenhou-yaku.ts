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

/** Tenhou's names for the same. */
// biome-ignore format: ten a line
const NAMES: readonly string[] = [
  "門前清自摸和", "立直", "一発", "槍槓", "嶺上開花", "海底摸月", "河底撈魚", "平和", "断幺九", "一盃口",
  "自風 東", "自風 南", "自風 西", "自風 北", "場風 東", "場風 南", "場風 西", "場風 北", "役牌 白", "役牌 發",
  "役牌 中", "両立直", "七対子", "混全帯幺九", "一気通貫", "三色同順", "三色同刻", "三槓子", "対々和", "三暗刻",
  "小三元", "混老頭", "二盃口", "純全帯幺九", "混一色", "清一色", "人和", "天和", "地和", "大三元",
  "四暗刻", "四暗刻単騎", "字一色", "緑一色", "清老頭", "九蓮宝燈", "純正九蓮宝燈", "国士無双", "国士無双１３面", "大四喜",
  "小四喜", "四槓子", "ドラ", "裏ドラ", "赤ドラ",
];

/** Mahjong Soul's name for a pulled North. Tenhou has none, and counts it as dora. */
const NUKIDORA = "抜きドラ";

/** Converters differ in spacing, case and width, and some write English. */
const plain = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s:-]/g, "");

const BY_NAME = new Map(
  (
    [
      ...TENHOU_YAKU.flatMap((id, number) => [[NAMES[number], id] as const, [id, id] as const]),
      [NUKIDORA, "nukidora"],
      ["役牌:自風牌", "seat-wind"],
      ["役牌:場風牌", "round-wind"],
      ["ダブル立直", "double-riichi"],
      ["国士無双十三面待ち", "kokushi-13"],
    ] as const
  ).map(([name, id]) => [plain(name), id]),
);

export const yakuNamed = (name: string): ScoredYaku["id"] | undefined => BY_NAME.get(plain(name));

export function tenhouName(id: ScoredYaku["id"], seatWind: number, roundWind: number): string {
  if (id === "nukidora") return NUKIDORA;
  return NAMES[TENHOU_YAKU.indexOf(id) + (id === "seat-wind" ? seatWind : id === "round-wind" ? roundWind : 0)];
}
