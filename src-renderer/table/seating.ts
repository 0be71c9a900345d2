/** The sides of the table in playing order, which is anticlockwise. */
export const SIDES = ["bottom", "right", "top", "left"] as const;

const TAKEN_SIDES: Record<number, readonly number[]> = { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3] };

/** Where a seat is drawn, as an index of `SIDES`, when `viewer` is at the bottom. */
export const sideOf = (seat: number, viewer: number, players: number): number =>
  TAKEN_SIDES[players][(seat - viewer + players) % players];
