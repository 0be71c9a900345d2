import type { Logger } from "pino";
import type { ChatLine } from "../../src-shared/protocol/replays";
import type { Cancel } from "../match/clock";
import type { TableChat } from "./table-chat";

const MAX_LINES = 5000;
/** Each of these rewrites the saved record. */
const MAX_LINES_AFTER_END = 20;

/** What is said during one game and over its result, for the record. */
export class GameTalk {
  readonly lines: ChatLine[] = [];
  readonly stop: Cancel;
  private room = MAX_LINES;
  private onLateLine: (() => void) | null = null;

  constructor(chat: TableChat, position: () => number) {
    this.stop = chat.listen(({ seat, name, text, sticker }) => {
      if (this.room-- <= 0) return;
      this.lines.push({ position: position(), seat, name, text, sticker });
      this.onLateLine?.();
    });
  }

  /** The game is over, and `rewrite` puts each further line into its record. */
  afterEnd(rewrite: () => void, log: Logger): void {
    this.room = MAX_LINES_AFTER_END;
    this.onLateLine = (): void => {
      try {
        rewrite();
      } catch (error) {
        log.error({ err: error }, "Talk after a game could not be added to its record");
      }
    };
  }
}
