/** Splits text into its JSON objects and arrays, whether they are one a line, pretty-printed or cut off. */
import { Refusal } from "../../../src-shared/i18n/refusal";
import { translate } from "../../../src-shared/i18n/translate";

export interface JsonValue {
  json: unknown;
  /** Where it starts. */
  line: number;
  /** For a value that the text ends in, the last line. It then has those items of its outer lists that are whole. */
  cutOffAt: number | null;
}

const MAX_DEPTH = 16;
/** In one item of an outer list. A round has a few hundred, and a schema keeps an issue for each bad one. */
const MAX_INNER_ITEMS = 50_000;
/** In a capture of a socket, `<` marks what the server sent and `>` a reply, which the server goes on to report. */
const [RECEIVED, SENT] = ["<", ">"];

class Scanner {
  private at = 0;
  private line = 1;

  constructor(private readonly text: string) {}

  *values(): Generator<JsonValue> {
    const { text } = this;
    let sent = false;
    while (this.at < text.length) {
      const char = text[this.at];
      if (char === "{" || char === "[") {
        const value = this.value();
        if (!sent) yield value;
        sent = false;
        continue;
      }
      if (char === "\n") this.line++;
      else if (char === SENT) sent = true;
      else if (char !== RECEIVED && char.trim() !== "") throw this.damaged(translate("log.notJson", { found: char }));
      this.at++;
    }
  }

  private damaged(reason: string, line = this.line): Refusal {
    return new Refusal("log.badJson", { line, reason });
  }

  private parse(source: string, line: number): unknown {
    try {
      return JSON.parse(source);
    } catch (error) {
      const { message } = error as Error;
      const before = source.slice(0, Number(/at position (\d+)/.exec(message)?.[1] ?? 0));
      throw this.damaged(message, line + before.split("\n").length - 1);
    }
  }

  private skipString(): void {
    const { text } = this;
    // No string spans lines, so a lost quote is found on its own line.
    for (this.at++; this.at < text.length && text[this.at] !== '"' && text[this.at + 1] !== "\n"; this.at++) {
      if (text[this.at] === "\\") this.at++;
    }
  }

  private value(): JsonValue {
    const { text, at: start, line } = this;
    let closers = text[start] === "{" ? "}" : "]";
    /** Places at which the text could be closed: the latest, and the latest that leaves no item half done. */
    let latest = { end: start + 1, closers };
    let whole = latest;
    let innerItems = 0;
    for (this.at++; this.at < text.length; this.at++) {
      const char = text[this.at];
      if (char === '"') this.skipString();
      else if (char === "\n") this.line++;
      else if (char === ",") {
        innerItems = closers.length > 1 && closers !== "]}" ? innerItems + 1 : 0;
        if (innerItems > MAX_INNER_ITEMS) {
          this.parse(text.slice(start, this.at) + closers, line);
          throw this.damaged(translate("log.tooLong"));
        }
      } else if (char === "{" || char === "[") {
        closers = (char === "{" ? "}" : "]") + closers;
        if (closers.length > MAX_DEPTH) {
          this.parse(text.slice(start, this.at + 1) + closers, line);
          throw this.damaged(translate("log.tooDeep"));
        }
      } else if (char === "}" || char === "]") {
        closers = closers.slice(1);
        if (closers === "") return { json: this.parse(text.slice(start, ++this.at), line), line, cutOffAt: null };
        latest = { end: this.at + 1, closers };
        if (closers.length === 1 || closers === "]}") whole = latest;
      }
    }
    // A bracket lost in the middle also runs on to the end, but leaves a text that cannot be closed.
    this.parse(text.slice(start, latest.end) + latest.closers, line);
    return { json: this.parse(text.slice(start, whole.end) + whole.closers, line), line, cutOffAt: this.line };
  }
}

export const jsonValues = (text: string): Generator<JsonValue> => new Scanner(text).values();

export const isObject = (json: unknown): json is Record<string, unknown> =>
  typeof json === "object" && json !== null && !Array.isArray(json);

export const cutOffNotes = ({ cutOffAt }: JsonValue): string[] =>
  cutOffAt === null ? [] : [translate("log.cutOff", { line: cutOffAt })];
