/**
 * How far tiles are from forming sets.
 *
 * A *profile* lists, for 0 to 4 sets with and without a pair, how many tiles must be drawn to have them. A suit's
 * profile depends only on its base-5 key, and two suits' joint profile only on their two profiles. Few distinct
 * profiles exist, so each gets a small id and both steps are memoised by id. The tables fill as keys are met, which
 * spares a cold process the second or two that building them whole would take.
 */
import type { Hand } from "./hand";

const GOALS = 10;
const goalIndex = (sets: number, pair: number): number => sets * 2 + pair;

/** 180 profiles exist, so an id fits a byte. Id 0 marks a memo entry that has not been computed. */
const IDS = 256;
const UNREACHABLE = 99;

const profiles = new Uint8Array(IDS * GOALS);
const profileIds = new Map<string, number>();

function intern(profile: Uint8Array): number {
  const text = String.fromCharCode.apply(null, profile as unknown as number[]);
  let id = profileIds.get(text);
  if (id === undefined) {
    id = profileIds.size + 1;
    profileIds.set(text, id);
    profiles.set(profile, id * GOALS);
  }
  return id;
}

// A walk up the ranks is in one of these states: the goal reached so far, and the runs that still need one and two
// more ranks. Three equal runs are also three triplets, so at most two runs start on a rank.
const STATES = GOALS * 9;
const stateIndex = (goal: number, needOne: number, needTwo: number): number => (needOne * 3 + needTwo) * GOALS + goal;

/** Every choice at one rank, flattened to: state before, state after, copies of the rank that it takes. */
function tabulateSteps(maxRuns: number): Uint8Array {
  const steps: number[] = [];
  for (let state = 0; state < STATES; state++) {
    const [sets, pair] = [(state % GOALS) >> 1, state % 2];
    const [needOne, needTwo] = [Math.floor(state / GOALS / 3), Math.floor(state / GOALS) % 3];
    if (needOne + needTwo > sets || Math.max(needOne, needTwo) > maxRuns) continue;
    for (let runs = 0; runs <= maxRuns; runs++) {
      for (const alike of [0, 2, 3]) {
        const copies = needOne + needTwo + runs + alike;
        const [setsAfter, pairsAfter] = [sets + runs + (alike === 3 ? 1 : 0), pair + (alike === 2 ? 1 : 0)];
        if (copies > 4 || setsAfter > 4 || pairsAfter > 1) continue;
        steps.push(state, stateIndex(goalIndex(setsAfter, pairsAfter), needTwo, runs), copies);
      }
    }
  }
  return Uint8Array.from(steps);
}

const SUIT_STEPS = tabulateSteps(2);
const HONOR_STEPS = tabulateSteps(0);
const layers = [new Uint8Array(STATES), new Uint8Array(STATES)];

function measure(key: number, ranks: number, steps: Uint8Array): number {
  layers[0].fill(UNREACHABLE)[0] = 0;
  for (let rank = 0, rest = key; rank < ranks; rank++, rest = (rest / 5) | 0) {
    const held = rest % 5;
    const before = layers[rank % 2];
    const after = layers[(rank + 1) % 2].fill(UNREACHABLE);
    for (let i = 0; i < steps.length; i += 3) {
      const draws = before[steps[i]] + Math.max(0, steps[i + 2] - held);
      if (draws < after[steps[i + 1]]) after[steps[i + 1]] = draws;
    }
  }
  // The first states are those with no run left unfinished.
  return intern(layers[ranks % 2].subarray(0, GOALS));
}

function merge(a: number, b: number): number {
  const merged = new Uint8Array(GOALS).fill(UNREACHABLE);
  for (let i = 0; i < GOALS; i++) {
    for (let j = 0; i + j < GOALS; j++) {
      if (i % 2 === 1 && j % 2 === 1) continue;
      merged[i + j] = Math.min(merged[i + j], profiles[a * GOALS + i] + profiles[b * GOALS + j]);
    }
  }
  return intern(merged);
}

function remember(memo: Uint8Array, key: number, id: number): number {
  memo[key] = id;
  return id;
}

/** The tables live in a closure, where the compiler takes them for constants. At the top of a bundle it cannot. */
function withTables(draws: Uint8Array): (hand: Hand) => number {
  const suitKeys = new Uint8Array(5 ** 9);
  const honorKeys = new Uint8Array(5 ** 7);
  const merges = new Uint8Array(IDS * IDS);
  const suit = (key: number): number => suitKeys[key] || remember(suitKeys, key, measure(key, 9, SUIT_STEPS));
  const honor = (key: number): number => honorKeys[key] || remember(honorKeys, key, measure(key, 7, HONOR_STEPS));
  const both = (a: number, b: number): number => merges[(a << 8) | b] || remember(merges, (a << 8) | b, merge(a, b));
  return ({ man, pin, sou, honors, size }) => {
    const whole = both(both(suit(man), suit(pin)), both(suit(sou), honor(honors)));
    return draws[whole * GOALS + goalIndex((size / 3) | 0, 1)];
  };
}

/** The draws that a hand needs for a pair and as many sets as its size allows. */
export const drawsNeeded = withTables(profiles);
