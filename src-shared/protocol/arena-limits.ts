// Apart from the schemas, so that the command line can check its options without loading them.

/** A run's games are held in memory for its report, at about 2 KB each. */
export const MAX_ARENA_GAMES = 200_000;
