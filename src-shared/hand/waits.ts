import { KIND_COUNT, type Kind } from "../tiles/tile";
import { type Hand, addKind, removeKind } from "./hand";
import { shanten } from "./shanten";

/** A fifth copy cannot be drawn, so it is never an improvement. */
export function shantenWith(hand: Hand, kind: Kind): number {
  if (hand.counts[kind] === 4) return shanten(hand);
  addKind(hand, kind);
  const result = shanten(hand);
  removeKind(hand, kind);
  return result;
}

export function shantenWithout(hand: Hand, kind: Kind): number {
  removeKind(hand, kind);
  const result = shanten(hand);
  addKind(hand, kind);
  return result;
}

/** The kinds that bring a hand that is about to draw one step closer. */
export function ukeire(hand: Hand): Kind[] {
  const now = shanten(hand);
  const kinds: Kind[] = [];
  for (let kind = 0; kind < KIND_COUNT; kind++) if (shantenWith(hand, kind) < now) kinds.push(kind);
  return kinds;
}

/** The kinds that complete the hand, by shape alone. */
export function waits(hand: Hand): Kind[] {
  return shanten(hand) === 0 ? ukeire(hand) : [];
}

/** The waits that a hand that has drawn would have after parting with a tile of this kind. */
export function waitsWithout(hand: Hand, kind: Kind): Kind[] {
  removeKind(hand, kind);
  const result = waits(hand);
  addKind(hand, kind);
  return result;
}
