import { PLAYER_COLOURS } from "../ui/colours";

/** Seats with one name are one player, and share a colour. */
export const playerNames = (seats: readonly string[]): string[] => [...new Set(seats)];

export const colourOf = (seats: readonly string[], name: string): string =>
  PLAYER_COLOURS[playerNames(seats).indexOf(name)];
