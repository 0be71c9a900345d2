import { randomInt } from "node:crypto";

/** Every order is as likely as any other. */
export function drawSeats<Sitter>(sitters: readonly Sitter[]): Sitter[] {
  const waiting = [...sitters];
  return sitters.flatMap(() => waiting.splice(randomInt(waiting.length), 1));
}
