import type { RoomLine } from "../../src-shared/protocol/chat";
import type { Persona } from "./personas/persona";

/** With the limit on a line's length, this bounds what chat can add to a prompt. */
const MAX_UNREAD_LINES = 6;

/** The chat that a model has not answered yet. */
export class Hearing {
  unread: readonly RoomLine[] = [];
  private heardComputer = false;

  constructor(private readonly persona: Persona) {}

  get hasPerson(): boolean {
    return this.unread.some(({ is_ai }) => !is_ai);
  }

  /** One line a round is taken from other computers, so that two models cannot keep each other talking. */
  hear(line: RoomLine): void {
    if (line.is_ai && this.heardComputer) return;
    this.heardComputer ||= line.is_ai;
    this.unread = [...this.unread, line].slice(-MAX_UNREAD_LINES);
  }

  newRound(): void {
    this.heardComputer = false;
  }

  markRead(lines: readonly RoomLine[]): void {
    this.unread = this.unread.filter((line) => !lines.includes(line));
  }

  /** One line of JSON, which no text can break out of or use to pass for someone else. */
  quote(lines: readonly RoomLine[]): string {
    const { person, computer } = this.persona;
    const quoted = lines.map(({ is_ai, seat, name, text, sticker }) => ({
      from: is_ai ? computer : person,
      name,
      watching: seat === null || undefined,
      say: text || undefined,
      sticker,
    }));
    return lines.length > 0 ? `Chat ${JSON.stringify(quoted)}` : "";
  }
}
