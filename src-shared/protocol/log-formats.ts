import { Refusal } from "../i18n/refusal";

const MAX_MEGABYTES = 32;
export const MAX_LOG_BYTES = MAX_MEGABYTES * 1024 * 1024;

export const tooLarge = (): Refusal => new Refusal("log.tooLarge", { megabytes: MAX_MEGABYTES });

export const EXPORT_FORMATS = ["mjai", "tenhou6", "tenbou"] as const;
export const LOG_FORMATS = ["mjlog", ...EXPORT_FORMATS] as const;

export type ExportFormat = (typeof EXPORT_FORMATS)[number];
export type LogFormat = (typeof LOG_FORMATS)[number];

/** How a game that was not played here came to be a record. */
export interface Imported {
  format: LogFormat;
  /** Every tile is known and every move is legal, so the log driver can play the game from any decision. */
  playable: boolean;
  /**
   * The engine also agrees with every payment and every next round. If not, some events are the log's own: hands may
   * hold hidden tiles, and a win may have no yaku, han or fu, only its `points` and `deltas`.
   */
  verified: boolean;
  /** The one seat whose tiles a bot's own log shows. */
  seat: number | null;
  /** What could not be checked, and where the log stops or differs from the engine. */
  notes: string[];
}
