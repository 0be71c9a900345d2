import { type Logger, destination, pino, stdTimeFunctions } from "pino";
import type { Settings } from "./settings";

/** One JSON object a line, on standard error. */
export function openLog(settings: Settings): Logger {
  const stream = destination({ fd: process.stderr.fd, sync: true, maxLength: 1024 * 1024 });
  // A log on a full disk must not stop play.
  stream.on("error", () => {});
  return pino({ base: null, level: settings.TENBOU_LOG_LEVEL, timestamp: stdTimeFunctions.isoTime }, stream);
}
