/**
 * A kind is one of the 34 faces: 0-8 man, 9-17 pin, 18-26 sou, 27-30 the winds, 31-33 the dragons.
 * A tile is `kind * 2`, plus one if it is red, so tiles sort in the order of a hand.
 *
 * Both are numbers at run time. The optional tag stops one from being passed as the other.
 */
export type Kind = number & { readonly unit?: "kind" };
export type Tile = number & { readonly unit?: "tile" };

export const KIND_COUNT = 34;
export const EAST: Kind = 27;
export const NORTH: Kind = 30;
export const WHITE: Kind = 31;
/** The suit number of the honours. Man, pin and sou are 0, 1 and 2. */
export const HONOR_SUIT = 3;

/** A tile that the viewer may not see. It has no kind. */
export const HIDDEN: Tile = -1;

export const ALL_KINDS: readonly Kind[] = Array.from({ length: KIND_COUNT }, (_, kind) => kind);

export const tileOf = (kind: Kind, red = false): Tile => kind * 2 + (red ? 1 : 0);
export const kindOf = (tile: Tile): Kind => tile >> 1;
export const isRed = (tile: Tile): boolean => (tile & 1) === 1;

export const suitOf = (kind: Kind): number => (kind / 9) | 0;
/** From 1 to 9, or from 1 to 7 for the honours. */
export const rankOf = (kind: Kind): number => (kind % 9) + 1;

export const isHonor = (kind: Kind): boolean => kind >= EAST;
export const isWind = (kind: Kind): boolean => kind >= EAST && kind <= NORTH;
export const isDragon = (kind: Kind): boolean => kind >= WHITE;
export const isFive = (kind: Kind): boolean => kind < EAST && kind % 9 === 4;
/** A terminal or an honour. */
export const isOrphan = (kind: Kind): boolean => kind >= EAST || kind % 9 === 0 || kind % 9 === 8;

/** Winds are numbered from 0, East, to 3, North. */
export const windKind = (wind: number): Kind => EAST + wind;

export const sortTiles = (tiles: readonly Tile[]): Tile[] => tiles.toSorted((a, b) => a - b);
