import type * as electron from "electron";

/** Only the two entry files load Electron. The rest are handed it, so that they also run against a fake. */
export type ElectronApi = typeof electron;

/** The messages between the main process and the preload script. */
export const CHANNEL = {
  ownerToken: "tenbou:owner-token",
  filesWaiting: "tenbou:files-waiting",
  takeFiles: "tenbou:take-files",
} as const;
