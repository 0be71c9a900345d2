/** From the bytes of a file to its games, whatever the format and the file's name. */
import { readFileSync, statSync } from "node:fs";
import { constants, gunzipSync } from "node:zlib";
import { decode } from "whatwg-encoding";
import { Refusal } from "../../../src-shared/i18n/refusal";
import { MAX_LOG_BYTES, tooLarge } from "../../../src-shared/protocol/log-formats";
import type { GameLog } from "../../engine/game-log";
import { jsonValues } from "./json-values";
import { playbackOf } from "./likely-rules";
import { isLink, jsonOfLinks } from "./links";
import { isMjai, readMjai } from "./mjai";
import { readMjlog } from "./mjlog";
import type { Reading } from "./reading";
import { isTenbou, readTenbou } from "./tenbou";
import { isTenhou6, readTenhou6 } from "./tenhou6";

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

function readingsOf(text: string): Reading[] {
  const start = text.trimStart();
  // A capture of a socket begins with "<" too, but a space or a brace follows.
  if (/^<[?!a-z]/i.test(start)) return [readMjlog(start)];
  const source = isLink(start) ? jsonOfLinks(text) : text;
  if (!/^[\s<>]*[{[]/.test(source)) throw new Refusal("log.unknownFormat");
  const values = jsonValues(source);
  const first = values.next();
  if (first.done) return [];
  const all = (function* () {
    yield first.value;
    yield* values;
  })();
  const [json] = [first.value.json].flat();
  if (isTenbou(json)) return readTenbou(all);
  if (isMjai(json)) return readMjai(all);
  if (isTenhou6(json)) return readTenhou6(all);
  const { cutOffAt } = first.value;
  throw cutOffAt === null ? new Refusal("log.unknownFormat") : new Refusal("log.cutOff", { line: cutOffAt });
}

/** Every game in the file, of which there is at least one. */
export function readGames(bytes: Uint8Array): Reading[] {
  // A BOM overrides the encoding: PowerShell redirects output as UTF-16.
  const readings = readingsOf(decode(unpacked(bytes), "UTF-8"));
  if (readings.length === 0) throw new Refusal("log.noRounds");
  return readings;
}

/** For a file that holds one game. */
export function readLog(bytes: Uint8Array): GameLog {
  const games = readGames(bytes);
  if (games.length > 1) throw new Refusal("log.severalGames", { games: games.length });
  const [game] = games;
  return game.rulesKnown ? game.log : playbackOf(game).log;
}

export function bytesAt(path: string): Uint8Array {
  try {
    if (statSync(path).size <= MAX_LOG_BYTES) return readFileSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === "EISDIR" ? new Refusal("log.isFolder") : new Refusal("log.unreadable", { reason: message });
  }
  throw tooLarge();
}

export const readLogFile = (path: string): GameLog => readLog(bytesAt(path));
