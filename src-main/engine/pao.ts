import type { Rules } from "../../src-shared/rules/schema";
import { LIMIT_BASE } from "../../src-shared/scoring/points";
import type { Score, ScoredYaku } from "../../src-shared/scoring/score";
import { YAKUMAN_HAN } from "../../src-shared/scoring/yaku";
import type { Liability } from "../../src-shared/table/payments";
import type { PlayerState } from "../../src-shared/table/state";
import { type Kind, isDragon, isWind } from "../../src-shared/tiles/tile";

/** Who fed the last of these sets, once all of them were on the table. */
function feederOfLast({ melds }: PlayerState, belongs: (kind: Kind) => boolean, sets: number): number | null {
  const last = melds.filter(({ kind }) => belongs(kind)).at(sets - 1);
  return last && last.type !== "ankan" ? last.from : null;
}

function liableFor({ id }: ScoredYaku, winner: PlayerState, rules: Rules): number | null {
  if (id === "daisangen") return feederOfLast(winner, isDragon, 3);
  if (id === "daisuushii") return feederOfLast(winner, isWind, 4);
  return id === "suukantsu" && rules.pao === "dragons_winds_kans" ? winner.kanFeeder : null;
}

/** If two seats fed a yakuman each, the first listed is the liable one. */
export function liability(winner: PlayerState, score: Score, rules: Rules): Liability | null {
  if (rules.pao === "none" || score.han < YAKUMAN_HAN) return null;
  const fed = score.yaku.filter((yaku) => liableFor(yaku, winner, rules) !== null);
  const seat = fed.length > 0 ? liableFor(fed[0], winner, rules) : null;
  if (seat === null) return null;
  if (rules.pao_covers === "whole_hand" || score.yakuman === 0) return { seat, base: score.base };
  const han = fed.reduce((sum, yaku) => sum + (liableFor(yaku, winner, rules) === seat ? yaku.han : 0), 0);
  return { seat, base: (han / YAKUMAN_HAN) * LIMIT_BASE.yakuman };
}
