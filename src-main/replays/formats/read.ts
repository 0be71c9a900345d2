/** From the bytes of a file to its game, whatever the format and the file's name. */
import { readFileSync, statSync } from "node:fs";
import { constants, gunzipSync } from "node:zlib";
import { Refusal } from "../../../src-shared/i18n/refusal";
import type { GameLog } from "../../engine/game-log";
import { readMjlog } from "./mjlog";

const MAX_MEGABYTES = 32;
export const MAX_LOG_BYTES = MAX_MEGABYTES * 1024 * 1024;

const tooLarge = (): Refusal => new Refusal("log.tooLarge", { megabytes: MAX_MEGABYTES });

function unpacked(bytes: Uint8Array): Uint8Array {
  if (bytes.length > MAX_LOG_BYTES) throw tooLarge();
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    // The flush mode lets a file that was cut off give what it has.
    return gunzipSync(bytes, { maxOutputLength: MAX_LOG_BYTES, finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : new Refusal("log.badGzip", { reason: (error as Error).message });
  }
}

export function readLog(bytes: Uint8Array): GameLog {
  const text = new TextDecoder().decode(unpacked(bytes)).trim();
  if (text.startsWith("<")) return readMjlog(text);
  throw new Refusal("log.unknownFormat");
}

function bytesOf(path: string): Uint8Array | null {
  try {
    return statSync(path).size > MAX_LOG_BYTES ? null : readFileSync(path);
  } catch (error) {
    throw new Refusal("log.unreadable", { reason: (error as Error).message });
  }
}

export function readLogFile(path: string): GameLog {
  const bytes = bytesOf(path);
  if (!bytes) throw tooLarge();
  return readLog(bytes);
}
