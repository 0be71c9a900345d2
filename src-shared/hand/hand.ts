import { honorBit, suitedBit } from "../tiles/kind-masks";
import {
  ALL_KINDS,
  HIDDEN,
  KIND_COUNT,
  type Kind,
  type Tile,
  isFive,
  isOrphan,
  isRed,
  kindOf,
  suitOf,
  tileOf,
} from "../tiles/tile";

/** Concealed tiles. Every total is kept current as tiles move, so shanten needs no pass over the hand. */
export interface Hand {
  /** Each suit's *key*: its counts as one base-5 number, with rank 1 as the lowest digit. */
  man: number;
  pin: number;
  sou: number;
  honors: number;
  /** All tiles, hidden ones included. */
  size: number;
  /** How many kinds are held at least once, and at least twice; then the same among terminals and honours. */
  kinds: number;
  pairs: number;
  orphanKinds: number;
  orphanPairs: number;
  hidden: number;
  /** The kinds that are held, as the bit masks of `tiles/kind-masks.ts`. */
  suitedMask: number;
  honorMask: number;
  /** Copies by kind, red ones included. */
  counts: number[];
  /** Red fives by suit. */
  reds: number[];
}

/** What one tile of a kind adds to its suit's key. */
export const KEY_STEP: readonly number[] = ALL_KINDS.map((kind) => (5 ** (kind % 9)) | 0);

const NO_TILES: readonly number[] = ALL_KINDS.map(() => 0);

export function handOf(tiles: readonly Tile[]): Hand {
  const hand: Hand = {
    man: 0,
    pin: 0,
    sou: 0,
    honors: 0,
    size: 0,
    kinds: 0,
    pairs: 0,
    orphanKinds: 0,
    orphanPairs: 0,
    hidden: 0,
    suitedMask: 0,
    honorMask: 0,
    counts: NO_TILES.slice(),
    reds: [0, 0, 0],
  };
  for (const tile of tiles) addTile(hand, tile);
  return hand;
}

export function copyHand(hand: Hand): Hand {
  return { ...hand, counts: hand.counts.slice(), reds: hand.reds.slice() };
}

/** The key of the suit that this kind belongs to. */
export function keyAround(hand: Hand, kind: Kind): number {
  if (kind < 18) return kind < 9 ? hand.man : hand.pin;
  return kind < 27 ? hand.sou : hand.honors;
}

/** Adds or removes the nth copy of a kind. */
function tally(hand: Hand, kind: Kind, nth: number, change: 1 | -1): void {
  hand.counts[kind] += change;
  const step = change * KEY_STEP[kind];
  if (kind < 9) hand.man += step;
  else if (kind < 18) hand.pin += step;
  else if (kind < 27) hand.sou += step;
  else hand.honors += step;
  hand.size += change;
  if (nth === 1) {
    hand.kinds += change;
    hand.suitedMask ^= suitedBit(kind);
    hand.honorMask ^= honorBit(kind);
    if (isOrphan(kind)) hand.orphanKinds += change;
  } else if (nth === 2) {
    hand.pairs += change;
    if (isOrphan(kind)) hand.orphanPairs += change;
  }
}

/** For trying out a shape, where redness does not matter. Undo it with `removeKind`. */
export function addKind(hand: Hand, kind: Kind): void {
  tally(hand, kind, hand.counts[kind] + 1, 1);
}

export function removeKind(hand: Hand, kind: Kind): void {
  tally(hand, kind, hand.counts[kind], -1);
}

export function addTile(hand: Hand, tile: Tile): void {
  if (tile === HIDDEN) {
    hand.hidden++;
    hand.size++;
    return;
  }
  addKind(hand, kindOf(tile));
  if (isRed(tile)) hand.reds[suitOf(kindOf(tile))]++;
}

/** A tile that is not known to be in the hand comes out of its hidden part. */
export function removeTile(hand: Hand, tile: Tile): void {
  if (hand.hidden > 0 && copiesOf(hand, tile) === 0) {
    hand.hidden--;
    hand.size--;
    return;
  }
  removeKind(hand, kindOf(tile));
  if (isRed(tile)) hand.reds[suitOf(kindOf(tile))]--;
}

export const redsOf = (hand: Hand, kind: Kind): number => (isFive(kind) ? hand.reds[suitOf(kind)] : 0);

/** Copies of exactly this tile: a red five is not a plain one. */
export function copiesOf(hand: Hand, tile: Tile): number {
  const reds = redsOf(hand, kindOf(tile));
  return isRed(tile) ? reds : hand.counts[kindOf(tile)] - reds;
}

/** The hand's tiles of one kind, plain ones first. */
export function tilesOfKind(hand: Hand, kind: Kind): Tile[] {
  const plain = copiesOf(hand, tileOf(kind));
  const tiles: Tile[] = [];
  for (let copy = 0; copy < hand.counts[kind]; copy++) tiles.push(tileOf(kind, copy >= plain));
  return tiles;
}

/** The hand in order, with its hidden tiles last. */
export function tilesOf(hand: Hand): Tile[] {
  const tiles: Tile[] = [];
  for (let kind = 0; kind < KIND_COUNT; kind++) if (hand.counts[kind] > 0) tiles.push(...tilesOfKind(hand, kind));
  for (let i = 0; i < hand.hidden; i++) tiles.push(HIDDEN);
  return tiles;
}
