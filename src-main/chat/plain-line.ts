import { MAX_CHAT_LENGTH } from "../../src-shared/protocol/chat";

/** Line breaks and other controls, halves of a character, and the marks that turn the direction of what follows. */
const UNPRINTABLE = /[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu;

/** One line of chat, cut to length. */
export function plainLine(text: string): string {
  return [...text.replace(UNPRINTABLE, " ").trim()].slice(0, MAX_CHAT_LENGTH).join("");
}
