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
  /** Copies by kind, red ones included. */
  counts: number[];
  /** Red fives by suit. */
  reds: number[];
  /** Each suit's counts as one base-5 number, with rank 1 as the lowest digit. */
  keys: number[];
  /** All tiles, hidden ones included. */
  size: number;
  hidden: number;
  /** How many kinds are held at least once, and at least twice; then the same among terminals and honours. */
  kinds: number;
  pairs: number;
  orphanKinds: number;
  orphanPairs: number;
}

/** What one tile of a kind adds to its suit's key. */
export const KEY_STEP: readonly number[] = ALL_KINDS.map((kind) => (5 ** (kind % 9)) | 0);

const NO_TILES: readonly number[] = ALL_KINDS.map(() => 0);

export function handOf(tiles: readonly Tile[]): Hand {
  const hand: Hand = {
    counts: NO_TILES.slice(),
    reds: [0, 0, 0],
    keys: [0, 0, 0, 0],
    size: 0,
    hidden: 0,
    kinds: 0,
    pairs: 0,
    orphanKinds: 0,
    orphanPairs: 0,
  };
  for (const tile of tiles) addTile(hand, tile);
  return hand;
}

export function copyHand(hand: Hand): Hand {
  return { ...hand, counts: hand.counts.slice(), reds: hand.reds.slice(), keys: hand.keys.slice() };
}

/** Adds or removes the nth copy of a kind. */
function tally(hand: Hand, kind: Kind, nth: number, change: 1 | -1): void {
  hand.counts[kind] += change;
  hand.keys[suitOf(kind)] += change * KEY_STEP[kind];
  hand.size += change;
  if (nth === 1) {
    hand.kinds += change;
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

/** Copies of exactly this tile: a red five is not a plain one. */
export function copiesOf(hand: Hand, tile: Tile): number {
  const kind = kindOf(tile);
  if (!isFive(kind)) return hand.counts[kind];
  const reds = hand.reds[suitOf(kind)];
  return isRed(tile) ? reds : hand.counts[kind] - reds;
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
