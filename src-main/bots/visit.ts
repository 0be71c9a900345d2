import { Refusal } from "../../src-shared/i18n/refusal";
import type { Bot, ProgramDialect } from "../../src-shared/protocol/lab";
import type { Line } from "./lines/line";
import { ProgramLine } from "./lines/program-line";

/** A bot that is there for one game. */
export interface Visit {
  bot: Bot;
  line: Line;
  /** Its game is over. */
  release(): void;
}

/** Starts a local program, or waits for a bot to connect. */
export type Summon = (seat: number, signal: AbortSignal) => Promise<Visit>;

/** How long a drill, an arena or a question waits for a bot to connect. */
const WAIT_SECONDS = 60;

export const programBot = (name: string, dialect: ProgramDialect): Bot => ({ name, dialect, players: 4 });

export async function startProgram(bot: Bot, command: string, seat: number): Promise<Visit> {
  const line = await ProgramLine.start(command, seat);
  return { bot, line, release: () => line.close() };
}

/** Refuses when the bot has not come in a minute. */
export function impatiently(name: string, summon: Summon): Summon {
  return async (seat, signal) => {
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort(signal.reason);
    const tooLong = new Refusal("bots.refusals.neverCame", { name, seconds: WAIT_SECONDS });
    const timer = setTimeout(() => waiting.abort(tooLong), WAIT_SECONDS * 1000).unref();
    signal.addEventListener("abort", giveUp);
    try {
      return await summon(seat, waiting.signal);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", giveUp);
    }
  };
}
