/** The library, the viewer and players' statistics. */
export const replays = {
  unnamed: "Seat {{seat}}",
  refusals: {
    busy: "The host is busy with other replays. Try again in a moment.",
    badQuery: "The search cannot be used: {{reason}}",
    noSuchGame: "There is no saved game {{id}}. 'tenbou replays' lists them.",
  },
  cli: {
    import: {
      about: "add logs to the library",
      paths: "logs in any supported format, or folders of them",
      summary: "Imported: {{imported}}. Already in the library: {{duplicates}}. Files that failed: {{failures}}.",
    },
    export: {
      about: "write a saved game, or the whole library",
      id: "the game, as 'tenbou replays' lists it",
      all: "write every game into this folder, with nothing lost; 'tenbou import' reads it back",
      usage: "error: give either a game's id and --to, or --all and a folder",
      summary: "Games written to {{folder}}: {{games}}.",
    },
    list: {
      about: "list the saved games, newest first",
      search: "words in the title or the players' names",
      player: "only this player's games",
      rank: "only this placement, of --player or else your own",
      preset: "only these rules",
      since: "only from this date on, as in 2024-06-01",
      before: "only before this date",
      badDate: "Expected a date such as 2024-06-01.",
      starred: "only starred games",
      limit: "at most this many (default: 50, or all with --json)",
      more: "These are the newest {{count}}. --limit shows more.",
      none: "No saved game matches.",
      columns: { id: "Game", finished: "Finished", rules: "Rules", standings: "Standings" },
    },
  },
} as const;
