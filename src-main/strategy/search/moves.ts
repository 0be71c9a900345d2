/**
 * The draws that advance a hand and the discards that do not set it back. The search asks this of every hand that it
 * visits, so where only four sets and a pair matter, the tiles are tried on the suits' keys and the hand is left alone.
 */
import { drawsNeeded } from "../../../src-shared/hand/distances";
import { type Hand, KEY_STEP } from "../../../src-shared/hand/hand";
import { chiitoitsuShanten, kokushiShanten } from "../../../src-shared/hand/shanten";
import { shantenWithout, ukeire } from "../../../src-shared/hand/waits";
import { ALL_KINDS, EAST, type Kind } from "../../../src-shared/tiles/tile";

function shift(hand: Hand, kind: Kind, step: number): void {
  if (kind < 9) hand.man += step;
  else if (kind < 18) hand.pin += step;
  else if (kind < EAST) hand.sou += step;
  else hand.honors += step;
}

/** The kinds in a mask that starts at `first` of which one more, or one fewer, leaves the hand needing this many draws. */
function addLeaving(kinds: Kind[], hand: Hand, mask: number, first: Kind, change: 1 | -1, draws: number): Kind[] {
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    const kind = first + 31 - Math.clz32(rest & -rest);
    if (change > 0 && hand.counts[kind] === 4) continue;
    shift(hand, kind, change * KEY_STEP[kind]);
    if (drawsNeeded(hand) === draws) kinds.push(kind);
    shift(hand, kind, -change * KEY_STEP[kind]);
  }
  return kinds;
}

const leaving = (hand: Hand, suited: number, change: 1 | -1, draws: number): Kind[] =>
  addLeaving(addLeaving([], hand, suited, 0, change, draws), hand, hand.honorMask, EAST, change, draws);

const ALL_SUITED = (1 << EAST) - 1;
/** It spills over the ends of the suits, which only means trying a few kinds more. */
const withinTwo = (mask: number): number => (mask | (mask << 1) | (mask << 2) | (mask >> 1) | (mask >> 2)) & ALL_SUITED;

const isStandardAlone = (hand: Hand, distance: number): boolean =>
  hand.size < 13 || (chiitoitsuShanten(hand) > distance && kokushiShanten(hand) > distance);

/** The ukeire of a hand whose shanten is `distance`. */
export function usefulDraws(hand: Hand, distance: number): Kind[] {
  // A far-off tile can help only where a fourth copy is too many to build on.
  const mayHoldFour = hand.size - hand.kinds - hand.pairs >= 2 && hand.counts.includes(4);
  if (mayHoldFour || !isStandardAlone(hand, distance)) return ukeire(hand);
  return leaving(hand, withinTwo(hand.suitedMask), 1, distance);
}

/** The discards that keep a hand at its shanten, which is `distance`. */
export function spareKinds(hand: Hand, distance: number): Kind[] {
  if (isStandardAlone(hand, distance)) return leaving(hand, hand.suitedMask, -1, distance + 1);
  return ALL_KINDS.filter((kind) => hand.counts[kind] > 0 && shantenWithout(hand, kind) === distance);
}
