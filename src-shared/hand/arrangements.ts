/**
 * The ways in which one suit's tiles split into sets and at most one pair.
 *
 * Groups are bit masks over the ranks, with bit 0 for rank 1. A run is marked at its lowest rank.
 */
import { KEY_STEP } from "./hand";

export interface Arrangement {
  /** From 0 for rank 1, or -1 without a pair. */
  readonly pair: number;
  readonly runs: number;
  /** Pairs of identical runs, which the mask cannot tell. */
  readonly twinRuns: number;
  readonly triplets: number;
}

const NOTHING: Arrangement = { pair: -1, runs: 0, twinRuns: 0, triplets: 0 };

/** Everything at the lowest rank that is not a pair or a triplet must start a run. */
function split(key: number, rank: number, lastRunStart: number, sofar: Arrangement): Arrangement[] {
  if (key === 0) return [sofar];
  const countAt = (at: number): number => Math.floor(key / KEY_STEP[at]) % 5;
  const held = countAt(rank);
  if (held === 0) return split(key, rank + 1, lastRunStart, sofar);
  return [3, 2, 0].flatMap((alike) => {
    const runs = held - alike;
    if (runs < 0 || (alike === 2 && sofar.pair >= 0)) return [];
    if (runs > 0 && (rank > lastRunStart || countAt(rank + 1) < runs || countAt(rank + 2) < runs)) return [];
    return split(key - KEY_STEP[rank] * (alike + runs * (1 + 5 + 25)), rank + 1, lastRunStart, {
      pair: alike === 2 ? rank : sofar.pair,
      runs: sofar.runs | (runs > 0 ? 1 << rank : 0),
      twinRuns: sofar.twinRuns + (runs >> 1),
      triplets: sofar.triplets | (alike === 3 ? 1 << rank : 0),
    });
  });
}

/** Under 22,000 keys of a suit split. All the others share the first place in the list. */
function memoised(ranks: number, lastRunStart: number): (key: number) => readonly Arrangement[] {
  const places = new Uint16Array(5 ** ranks);
  const known: Arrangement[][] = [[]];
  return (key) => {
    if (places[key] === 0) {
      const found = split(key, 0, lastRunStart, NOTHING);
      places[key] = found.length > 0 ? known.push(found) : 1;
    }
    return known[places[key] - 1];
  };
}

export const arrangeSuit = memoised(9, 6);
export const arrangeHonors = memoised(7, -1);
