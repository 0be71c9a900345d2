import { Refusal } from "../../src-shared/i18n/refusal";
import { type ChatMessage, RECENT_CHAT_LINES, type RoomLine, type Talk } from "../../src-shared/protocol/chat";
import type { Cancel, Clock } from "../match/clock";
import { plainLine } from "./plain-line";

export type Speaker = Pick<RoomLine, "player_id" | "name" | "is_ai" | "seat">;

export interface Listener {
  send(message: ChatMessage): void;
}

/** A person may say this many lines in any such time. */
const FLOOD = { lines: 8, ms: 10_000 };

/** One room's talk, from game to game. */
export class TableChat {
  private recent: { line: RoomLine; at: number }[] = [];
  private lastId = 0;
  private readonly hooks = new Set<(line: RoomLine) => void>();

  constructor(
    private readonly clock: Clock,
    private readonly audience: () => readonly Listener[],
  ) {}

  say(speaker: Speaker, { text, sticker }: Talk): void {
    const at = this.clock.now();
    const said = plainLine(text);
    if (!said && !sticker) throw new Refusal("chat.empty");
    const lately = this.recent.filter((old) => old.line.player_id === speaker.player_id && at - old.at < FLOOD.ms);
    // A model speaks only with a move, so the game itself limits it.
    if (!speaker.is_ai && lately.length >= FLOOD.lines) throw new Refusal("chat.tooFast");
    const line = { id: ++this.lastId, ...speaker, text: said, sticker };
    this.recent = [...this.recent, { line, at }].slice(-RECENT_CHAT_LINES);
    for (const listener of this.audience()) listener.send({ type: "chat", line });
    for (const hook of this.hooks) hook(line);
  }

  listen(hook: (line: RoomLine) => void): Cancel {
    this.hooks.add(hook);
    return () => this.hooks.delete(hook);
  }

  catchUp(listener: Listener): void {
    if (this.recent.length > 0) listener.send({ type: "chat_history", lines: this.recent.map(({ line }) => line) });
  }
}
