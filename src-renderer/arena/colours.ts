const PLAYER_COLOURS = ["#f3bb45", "#6fb7ff", "#6fe0a8", "#f59bd0"];

/** Seats with one name are one player, and share a colour. */
export const playerNames = (seats: readonly string[]): string[] => [...new Set(seats)];

export const colourOf = (seats: readonly string[], name: string): string =>
  PLAYER_COLOURS[playerNames(seats).indexOf(name)];
