/** Results as gimite's server words them. Its clients expect every one of these fields. */
import { mjaiNames } from "../../../src-shared/protocol/mjai-event";
import type { ScoredYaku } from "../../../src-shared/scoring/score";
import type { Hora, Ryukyoku } from "../../../src-shared/table/events";
import type { TableState } from "../../../src-shared/table/state";
import { mjaiName } from "../../../src-shared/tiles/notation";

const YAKUMAN_FAN = 100;

/** Those that it spells otherwise than we do. */
const YAKU_NAMES: Partial<Record<ScoredYaku["id"], string>> = {
  riichi: "reach",
  "double-riichi": "double_reach",
  "menzen-tsumo": "menzenchin_tsumoho",
  tanyao: "tanyaochu",
  iipeikou: "ipeko",
  haku: "sangenpai",
  hatsu: "sangenpai",
  chun: "sangenpai",
  "round-wind": "bakaze",
  "seat-wind": "jikaze",
  rinshan: "rinshankaiho",
  haitei: "haiteiraoyue",
  houtei: "hoteiraoyui",
  sanshoku: "sanshokudojun",
  ittsu: "ikkitsukan",
  chanta: "honchantaiyao",
  chiitoitsu: "chitoitsu",
  toitoi: "toitoiho",
  sanankou: "sananko",
  honroutou: "honroto",
  "sanshoku-doukou": "sanshokudoko",
  shousangen: "shosangen",
  honitsu: "honiso",
  junchan: "junchantaiyao",
  ryanpeikou: "ryanpeko",
  chinitsu: "chiniso",
  "ura-dora": "uradora",
  "aka-dora": "akadora",
  tenhou: "tenho",
  chiihou: "chiho",
  kokushi: "kokushimuso",
  "kokushi-13": "kokushimuso",
  suuankou: "suanko",
  "suuankou-tanki": "suanko",
  tsuuiisou: "tsuiso",
  ryuuiisou: "ryuiso",
  chinroutou: "chinroto",
  daisuushii: "daisushi",
  shousuushii: "shosushi",
  suukantsu: "sukantsu",
  chuuren: "churenpoton",
  "junsei-chuuren": "churenpoton",
};

const DRAW_NAMES: Partial<Record<Ryukyoku["reason"], string>> = {
  exhaustive_draw: "fanpai",
  kyushu_kyuhai: "kyushukyuhai",
  sufuurenta: "sufonrenta",
  suukansansen: "sukaikan",
  suucha_riichi: "suchareach",
};

/** `table` has had the event applied. */
export function winOf(event: Hora, { scores }: TableState): object {
  const { type, actor, target, pai, hand, ura, score, points, pao, deltas } = event;
  const yakus = score.yaku.map(({ id, han }) => [YAKU_NAMES[id] ?? id, score.yakuman > 0 ? YAKUMAN_FAN : han]);
  return {
    ...{ type, actor, target, pai: mjaiName(pai) },
    hora_tehais: [...mjaiNames(hand), ...(actor === target ? [mjaiName(pai)] : [])],
    uradora_markers: ura.map(mjaiName),
    yakus,
    fu: score.fu,
    fan: score.yakuman > 0 ? YAKUMAN_FAN * yakus.length : score.han,
    hora_points: points,
    deltas,
    scores,
    pao: pao ?? undefined,
  };
}

export function drawOf({ type, reason, actor, hands, deltas }: Ryukyoku, { players, scores }: TableState): object {
  return {
    type,
    reason: DRAW_NAMES[reason] ?? reason,
    actor: actor ?? undefined,
    tehais: hands.map((hand, seat) => (hand ? mjaiNames(hand) : Array(players[seat].hand.size).fill("?"))),
    tenpais: hands.map((hand) => hand !== null && reason !== "kyushu_kyuhai"),
    deltas,
    scores,
  };
}
