/** A room from one game to the next: seating, pauses, spectators, totals and the coach. */
export const night = {
  refusals: {
    noCoach: "The host has not allowed the coach in this room",
    tooManySpectators: "This lobby has as many spectators as it can take",
    noSuchSeat: "Only a seated player can be moved, and only to a seat that is taken",
    didNotLeave: "Only a spectator who left this game can be let back in",
  },
} as const;
