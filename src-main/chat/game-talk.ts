import type { Logger } from "pino";
import type { ChatLine } from "../../src-shared/protocol/replays";
import type { Cancel } from "../match/clock";
import type { TableChat } from "./table-chat";

const MAX_LINES = 5000;
/** Each of these rewrites the saved record. */
const MAX_LINES_AFTER_END = 20;

/** What is said during one game and over its result, for the record. */
export class GameTalk {
  readonly stop: Cancel;
  private most = MAX_LINES;

  constructor(
    chat: TableChat,
    position: () => number,
    /** Puts a line on disk. */
    private keep: (line: ChatLine) => void,
    /** A resumed game starts with what its journal held. */
    readonly lines: ChatLine[] = [],
  ) {
    this.stop = chat.listen(({ seat, name, text, sticker }) => {
      if (lines.length >= this.most) return;
      const line = { position: position(), seat, name, text, sticker };
      lines.push(line);
      this.keep(line);
    });
  }

  /** The game is over, and `rewrite` puts each further line into its record. */
  afterEnd(rewrite: () => void, log: Logger): void {
    this.most = this.lines.length + MAX_LINES_AFTER_END;
    this.keep = (): void => {
      try {
        rewrite();
      } catch (error) {
        log.error({ err: error }, "Talk after a game could not be added to its record");
      }
    };
  }
}
