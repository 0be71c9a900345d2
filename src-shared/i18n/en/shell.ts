export const shell = {
  cannotStart: "Tenbou could not start",
  cannotLoad: "Could not reach the table at {{address}}",
  unexpectedError: "Something went wrong in Tenbou",
  menu: { file: "File", view: "View", open: "Open Replay…" },
  open: {
    replays: "Replays",
    allFiles: "All files",
    failed: "Could not open the replay",
    notAFile: "It is not a file.",
  },
  quit: {
    question_one: "Quit while a game is being played?",
    question_other: "Quit while {{count}} games are being played?",
    detail: "Everyone at the table will be disconnected. Play resumes where it stopped when you open Tenbou again.",
    confirm: "Quit",
    cancel: "Keep playing",
  },
} as const;
