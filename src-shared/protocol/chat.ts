/** Table talk. The page loads this file, so it holds no schema. */

export const MAX_CHAT_LENGTH = 200;

/** How many lines a room and a page keep at hand. A game's record has them all. */
export const RECENT_CHAT_LINES = 100;

export const STICKERS = ["happy", "smug", "thinking", "shocked", "sad", "angry", "sleepy", "cheer"] as const;
export type Sticker = (typeof STICKERS)[number];

/** It has text, a sticker or both. */
export interface Talk {
  text: string;
  sticker?: Sticker;
}

export interface RoomLine extends Talk {
  /** Counts from 1 in each room. */
  id: number;
  player_id: string;
  name: string;
  is_ai: boolean;
  /** Null for a spectator. */
  seat: number | null;
}

/** `chat_history` replaces what a page has, and is sent on entering a room where something has been said. */
export type ChatMessage = { type: "chat"; line: RoomLine } | { type: "chat_history"; lines: RoomLine[] };
