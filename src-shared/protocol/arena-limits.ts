// Apart from the schemas, so that the command line and the page can use these without loading zod.

/** A run's games are held in memory for its report, at about 2 KB each. */
export const MAX_ARENA_GAMES = 200_000;

export const MAX_SEED_LENGTH = 200;

/** A page of a run's games holds whole sets for two, three or four players. */
export const ARENA_PAGE_GAMES = 12;
