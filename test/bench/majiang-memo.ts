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

const MAX_SHAPES = 2 ** 12;
const shapeIds = new Map<string, number>();
// By a suit's counts as a base-5 number; 0 until it has been met.
const suitShapes = new Uint16Array(5 ** 9);
const honorShapes = new Uint16Array(5 ** 7);
const standardByShapes = new Map<number, number>();

function describeSuit(suit: number[]): string {
  const withoutPairs = suit.flatMap((copies, rank) =>
    rank > 0 && copies >= 2 ? JSON.stringify(mianzi(suit.with(rank, copies - 2))) : [],
  );
  return JSON.stringify(mianzi(suit)) + [...new Set(withoutPairs)].sort();
}

/** Honours make no runs, so it does not matter which is which. */
const describeHonors = (honors: number[]): string => honors.toSorted().join();

function shapeOf(counts: number[], shapes: Uint16Array, describe: (counts: number[]) => string): number {
  let key = 0;
  for (let rank = 1; rank < counts.length; rank++) key = key * 5 + counts[rank];
  if (shapes[key] === 0) {
    const description = describe(counts);
    const id = shapeIds.get(description) ?? shapeIds.size + 1;
    if (id >= MAX_SHAPES) throw new RangeError("Too many suit shapes");
    shapeIds.set(description, id);
    shapes[key] = id;
  }
  return shapes[key];
}

function standardShanten(hand: Majiang.Shoupai): number {
  const { m, p, s, z } = hand._bingpai;
  let key = shapeOf(m, suitShapes, describeSuit);
  key = key * MAX_SHAPES + shapeOf(p, suitShapes, describeSuit);
  key = key * MAX_SHAPES + shapeOf(s, suitShapes, describeSuit);
  key = key * MAX_SHAPES + shapeOf(z, honorShapes, describeHonors);
  // A hand that has just called is never counted as complete.
  const justCalled = hand._zimo !== null && hand._zimo.length > 2;
  key = key * 10 + hand._fulou.length * 2 + Number(justCalled);
  let shanten = standardByShapes.get(key);
  if (shanten === undefined) {
    shanten = original.xiangting_yiban(hand);
    standardByShapes.set(key, shanten);
  }
  return shanten;
}

export function memoisedShanten(hand: Majiang.Shoupai): number {
  return Math.min(standardShanten(hand), original.xiangting_guoshi(hand), original.xiangting_qidui(hand));
}

/** Affects every majiang player in this thread, until the function that it returns is called. */
export function memoiseMajiang(): () => void {
  Majiang.Util.xiangting = memoisedShanten;
  Majiang.Util.tingpai = (hand, shanten = memoisedShanten) => original.tingpai(hand, shanten);
  return () => Object.assign(Majiang.Util, original);
}
