export const limits = {
  busy: "The server is busy right now, so it starts no new games. Running games go on.",
  full: "The server is full. Please try again in a little while.",
  tooManyMessages: "Too many messages, slow down.",
  tooManyLobbies: "You are creating lobbies too quickly, please wait a moment.",
  tooManyCodes: "Too many wrong codes have come from your address, please wait a moment.",
  tooManySessions: "Too many new players have come from your address, please wait a moment.",
  tooManyRequests: "Too many requests have come from your address, please wait a moment.",
  slow: "The host is busy, so it may answer slowly.",
  dismiss: "Dismiss",
  awaitingReturn: "The host restarted. Waiting for {{names}}.",
  continueGame: "Continue without them",
  notWaiting: "The game is neither paused nor waiting for anyone",
  gameFailed: "This game hit an error in Tenbou and had to end. Its replay is saved up to that point.",

  journalFailing:
    "Running games cannot be written to disk ({{cause}}). Play goes on, and they will be written once the disk allows.",
  libraryFailing:
    "Finished games cannot be added to the library ({{cause}}). They are kept, and will be added once the disk allows.",
  storageFault: "The host's disk did not allow that ({{cause}}). Nothing was changed.",
  hostDamaged: "The file of sessions and running games was damaged. It is kept as {{path}}, and a new one was started.",
  libraryDamaged: "The library was damaged. It is kept as {{path}}, and a new one was started.",
  portMoved: "Another program holds port {{usual}}, so Tenbou moved to port {{port}}. Earlier links need the new port.",
} as const;
