/**
 * majiang-ai spends three quarters of its time on shanten. This remembers the answers, for runs that measure how well
 * it plays. Never use it where its speed is measured.
 *
 * Our own shanten is no substitute, because the two may differ about fifth copies. majiang's count of sets looks at a
 * suit only through its private `mianzi`, applied to the whole suit and to the suit without each of its pairs. Suits
 * that give the same results there have the same *shape*, and hands with the same shapes have the same shanten. So
 * every number still comes from majiang's own code, once for each combination of shapes.
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import Majiang from "@kobalab/majiang-core";

const original = { ...Majiang.Util };

const source = readFileSync(createRequire(import.meta.url).resolve("@kobalab/majiang-core/lib/xiangting.js"), "utf8");
const mianzi: (suit: number[]) => unknown = compileFunction(`${source}\nreturn mianzi;`, ["module"])({});

const SUITS = ["m", "p", "s", "z"] as const;
const HONORS = 3;
const MAX_SHAPES = 2 ** 12;
const shapeIds = new Map<string, number>();

// Both are by a suit's counts as a base-5 number, with the honours after the rest. Shape 0 has not been met yet.
const HONORS_FROM = 5 ** 9;
const shapes = new Uint16Array(HONORS_FROM + 5 ** 7);
/** Four bits each: kinds, pairs, kinds of terminals and honours, and pairs of those. A hand's is its suits' sum. */
const censuses = new Uint16Array(shapes.length);

const standardByShapes = new Map<number, number>();
/** For seven pairs and thirteen orphans, which depend on nothing else. */
const UNKNOWN = 99;
const irregularByCensus = new Int8Array(2 ** 16).fill(UNKNOWN);

function describeSuit(suit: number[]): string {
  const withoutPairs = suit.flatMap((copies, rank) =>
    rank > 0 && copies >= 2 ? JSON.stringify(mianzi(suit.with(rank, copies - 2))) : [],
  );
  return JSON.stringify(mianzi(suit)) + [...new Set(withoutPairs)].sort();
}

/** Honours make no runs, so it does not matter which is which. */
const describeHonors = (honors: number[]): string => honors.toSorted().join();

function censusOf(counts: number[], honors: boolean): number {
  return counts.slice(1).reduce((census, copies, below) => {
    const held = Number(copies >= 1) + (Number(copies >= 2) << 4);
    return census + held + (honors || below % 8 === 0 ? held << 8 : 0);
  }, 0);
}

function learnSuit(key: number, counts: number[], honors: boolean): void {
  const description = honors ? describeHonors(counts) : describeSuit(counts);
  const id = shapeIds.get(description) ?? shapeIds.size + 1;
  if (id >= MAX_SHAPES) throw new RangeError("Too many suit shapes");
  shapeIds.set(description, id);
  shapes[key] = id;
  censuses[key] = censusOf(counts, honors);
}

function keyOf(counts: number[], honors: boolean): number {
  let key = 0;
  for (let rank = 1; rank < counts.length; rank++) key = key * 5 + counts[rank];
  if (honors) key += HONORS_FROM;
  if (shapes[key] === 0) learnSuit(key, counts, honors);
  return key;
}

function shantenOf(hand: Majiang.Shoupai, m: number, p: number, s: number, z: number): number {
  const melds = hand._fulou.length;
  // A hand that has just called is never counted as complete.
  const justCalled = hand._zimo !== null && hand._zimo.length > 2;
  const suits = ((shapes[m] * MAX_SHAPES + shapes[p]) * MAX_SHAPES + shapes[s]) * MAX_SHAPES + shapes[z];
  const key = suits * 10 + melds * 2 + Number(justCalled);
  let standard = standardByShapes.get(key);
  if (standard === undefined) {
    standard = original.xiangting_yiban(hand);
    standardByShapes.set(key, standard);
  }
  if (melds > 0) return standard;
  const census = censuses[m] + censuses[p] + censuses[s] + censuses[z];
  if (irregularByCensus[census] === UNKNOWN) {
    irregularByCensus[census] = Math.min(original.xiangting_guoshi(hand), original.xiangting_qidui(hand));
  }
  return Math.min(standard, irregularByCensus[census]);
}

function shanten(hand: Majiang.Shoupai): number {
  const { m, p, s, z } = hand._bingpai;
  return shantenOf(hand, keyOf(m, false), keyOf(p, false), keyOf(s, false), keyOf(z, true));
}

/** majiang's `tingpai`, reading only the suit that changes. */
function ukeire(hand: Majiang.Shoupai): string[] {
  const now = shanten(hand);
  const keys = SUITS.map((suit, index) => keyOf(hand._bingpai[suit], index === HONORS));
  const tiles: string[] = [];
  SUITS.forEach((suit, index) => {
    const [counts, unchanged] = [hand._bingpai[suit], keys[index]];
    for (let rank = 1; rank < counts.length; rank++) {
      if (counts[rank] >= 4) continue;
      counts[rank]++;
      keys[index] = keyOf(counts, index === HONORS);
      if (shantenOf(hand, keys[0], keys[1], keys[2], keys[3]) < now) tiles.push(suit + rank);
      counts[rank]--;
    }
    keys[index] = unchanged;
  });
  return tiles;
}

/** For a pure function of a few hundred different strings. */
function remembered(check: (text: string) => string | undefined): (text: string) => string | undefined {
  const answers = new Map<string, string | undefined>();
  return (text) => answers.get(text) ?? answers.set(text, check(text)).get(text);
}

/** Affects every majiang player in this thread, until the function that it returns is called. */
export function memoiseMajiang(): () => void {
  const { valid_pai, valid_mianzi } = Majiang.Shoupai;
  Object.assign(Majiang.Shoupai, { valid_pai: remembered(valid_pai), valid_mianzi: remembered(valid_mianzi) });
  Majiang.Util.xiangting = shanten;
  Majiang.Util.tingpai = (hand, measure) => (measure || hand._zimo ? original.tingpai(hand, measure) : ukeire(hand));
  return () => {
    Object.assign(Majiang.Shoupai, { valid_pai, valid_mianzi });
    Object.assign(Majiang.Util, original);
  };
}
