/** Which yaku can be scored in one hand. */
import { YAKU, type YakuDefinition, type YakuId } from "./yaku";

const DRAGONS: YakuId[] = ["haku", "hatsu", "chun"];
const WINDS: YakuId[] = ["seat-wind", "round-wind"];
const VALUE_HONORS: YakuId[] = [...DRAGONS, ...WINDS, "shousangen"];
const OUTSIDE: YakuId[] = ["chanta", "junchan"];
const THREE_TRIPLETS: YakuId[] = ["toitoi", "sanankou", "sankantsu", "sanshoku-doukou"];
const THREE_RUNS: YakuId[] = ["pinfu", "ryanpeikou", "sanshoku", "ittsu"];

/** No yaku on the left goes with any on the right. */
const CLASHES: [YakuId[], YakuId[]][] = [
  [
    ["haitei", "rinshan", "menzen-tsumo"],
    ["houtei", "chankan"],
  ],
  [["rinshan"], ["haitei", "ippatsu", "pinfu", "ryanpeikou", "chiitoitsu"]],
  [["chankan"], ["houtei", "toitoi", "chiitoitsu", "ryanpeikou", "honroutou"]],
  [["sankantsu"], ["double-riichi"]],
  [
    [...THREE_RUNS, "iipeikou"],
    [...THREE_TRIPLETS, "honroutou", "chiitoitsu"],
  ],
  [["chiitoitsu"], [...THREE_TRIPLETS, ...VALUE_HONORS, ...OUTSIDE]],
  [OUTSIDE, ["toitoi", "honroutou", "ittsu", "tanyao"]],
  [["tanyao"], ["ittsu", "honroutou", "honitsu"]],
  [["tanyao", "junchan", "chinitsu", "pinfu", "ryanpeikou"], VALUE_HONORS],
  [
    ["honitsu", "chinitsu"],
    ["sanshoku", "sanshoku-doukou"],
  ],
  [["junchan"], ["honitsu"]],
  [["chinitsu"], ["honroutou"]],
  [
    ["ittsu", "sanshoku"],
    ["ryanpeikou", "shousangen"],
  ],
  [["ittsu"], ["sanshoku"]],
];

function clash(a: YakuDefinition<YakuId>, b: YakuDefinition<YakuId>): boolean {
  return a.yieldsTo === b.id || CLASHES.some(([left, right]) => left.includes(a.id) && right.includes(b.id));
}

function stacksTo(han: number, candidates: readonly YakuDefinition<YakuId>[]): boolean {
  if (han <= 0) return true;
  return candidates.some((yaku, index) =>
    stacksTo(
      han - yaku.han[0],
      candidates.slice(index + 1).filter((other) => !clash(yaku, other) && !clash(other, yaku)),
    ),
  );
}

/** Judged pair by pair, so a "no" is certain, while a "yes" may need a hand that no wall can deal. */
export function canStackTo(han: number, allowed: readonly YakuId[]): boolean {
  return stacksTo(
    han,
    YAKU.filter(({ id }) => allowed.includes(id)).sort((a, b) => b.han[0] - a.han[0]),
  );
}
