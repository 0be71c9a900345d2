import { lowestBit } from "../tiles/kind-masks";
import { type DoraId, countDora, countReds } from "./dora";
import { type FuPart, countFu } from "./fu";
import { LIMIT_BASE, type Limit, limitOf, unlimitedBase } from "./points";
import { type Reading, readingsOf } from "./reading";
import { traitsOf } from "./traits";
import type { ScoringRules, Win } from "./win";
import { YAKUMAN_HAN, YAKU_BY_TRAIT, type YakuId } from "./yaku";

export interface ScoredYaku {
  id: YakuId | DoraId;
  han: number;
}

export interface Score {
  yaku: ScoredYaku[];
  /** With dora. Each yakuman is 13. */
  han: number;
  fu: number;
  /** How many yakuman the hand is worth; 0 for a counted one. */
  yakuman: number;
  limit: Limit | null;
  /** See `points.ts`. */
  base: number;
}

const isAllowed = (id: YakuId, rules: ScoringRules): boolean =>
  rules.allowed_yaku === "all" || rules.allowed_yaku.includes(id);

function totalHan(yaku: readonly ScoredYaku[]): number {
  let total = 0;
  for (const { han } of yaku) total += han;
  return total;
}

function lists(yaku: readonly ScoredYaku[], wanted: YakuId): boolean {
  for (const { id } of yaku) if (id === wanted) return true;
  return false;
}

function findYaku(reading: Reading): ScoredYaku[] {
  const { rules, closed } = reading;
  const found: ScoredYaku[] = [];
  for (let traits = traitsOf(reading); traits !== 0; traits &= traits - 1) {
    for (const { id, han, holds, yieldsTo } of YAKU_BY_TRAIT[lowestBit(traits)]) {
      const value = han[closed ? 0 : 1];
      if (value === 0 || !holds(reading) || !isAllowed(id, rules)) continue;
      if (yieldsTo !== undefined && lists(found, yieldsTo)) continue;
      found.push({ id, han: rules.double_yakuman ? value : Math.min(value, YAKUMAN_HAN) });
    }
  }
  return found;
}

/** Adds the hand's dora to its yaku, and gives their han. */
function addDora(yaku: ScoredYaku[], win: Win): number {
  const plain = countDora(win, win.dora);
  const reds = countReds(win);
  const ura = win.riichi ? countDora(win, win.ura) : 0;
  if (plain > 0) yaku.push({ id: "dora", han: plain });
  if (reds > 0) yaku.push({ id: "aka-dora", han: reds });
  if (win.kita > 0) yaku.push({ id: "nukidora", han: win.kita });
  if (ura > 0) yaku.push({ id: "ura-dora", han: ura });
  return plain + reds + win.kita + ura;
}

function scoreYakuman(found: ScoredYaku[], fu: number, rules: ScoringRules): Score {
  const all = found.filter(({ han }) => han >= YAKUMAN_HAN);
  const yaku = rules.multiple_yakuman ? all : [all.reduce((best, next) => (next.han > best.han ? next : best))];
  const han = totalHan(yaku);
  const yakuman = han / YAKUMAN_HAN;
  return { yaku, han, fu, yakuman, limit: "yakuman", base: LIMIT_BASE.yakuman * yakuman };
}

function scoreReading(reading: Reading): Score | null {
  const { rules } = reading;
  const yaku = findYaku(reading);
  if (yaku.length === 0) return null;
  const fu = countFu(reading);
  let han = totalHan(yaku);
  if (han >= YAKUMAN_HAN && rules.limit_hands && yaku.some((one) => one.han >= YAKUMAN_HAN)) {
    return scoreYakuman(yaku, fu, rules);
  }
  han += addDora(yaku, reading.win);
  const limit = limitOf(han, fu, rules);
  return { yaku, han, fu, yakuman: 0, limit, base: limit ? LIMIT_BASE[limit] : unlimitedBase(han, fu) };
}

const isBetter = (a: Score, b: Score): boolean =>
  (a.base - b.base || a.yakuman - b.yakuman || a.han - b.han || a.fu - b.fu) > 0;

/** As a mangan, renhou combines with nothing, so it only stands in for a cheaper hand. */
function renhouMangan(reading: Reading): Score | null {
  const { win, rules } = reading;
  if (!win.firstTurn || win.tsumo || rules.renhou !== "mangan" || !isAllowed("renhou", rules)) return null;
  return {
    yaku: [{ id: "renhou", han: 5 }],
    han: 5,
    fu: countFu(reading),
    yakuman: 0,
    limit: "mangan",
    base: LIMIT_BASE.mangan,
  };
}

/**
 * The best-paying reading, or null if the hand is incomplete, has no yaku, or is under the minimum han, toward which
 * dora never count. Pass `fuParts` to have that reading's fu itemised.
 */
export function scoreWin(win: Win, rules: ScoringRules, fuParts?: FuPart[]): Score | null {
  const readings = readingsOf(win, rules);
  if (readings.length === 0) return null;
  let best: Score | null = null;
  let chosen = readings[0];
  for (const reading of readings) {
    const score = scoreReading(reading);
    if (score && (!best || isBetter(score, best))) {
      best = score;
      chosen = reading;
    }
  }
  if (best && rules.min_han > 1 && best.han - addDora([], win) < rules.min_han && best.yakuman === 0) best = null;
  const renhou = renhouMangan(chosen);
  if (renhou && renhou.han >= rules.min_han && (!best || renhou.base > best.base)) best = renhou;
  if (best && fuParts) countFu(chosen, fuParts);
  return best;
}
