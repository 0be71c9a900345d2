import type { ReactElement } from "react";
import { StickerFace } from "./sticker-face";
import { useChat, useIsHeard } from "./store";
import "./chat.css";

/** What a player has just said, beside their name plate. The panel says it for screen readers. */
export function Bubble({ playerId }: { playerId: string }): ReactElement | null {
  const line = useChat(({ bubbles }) => bubbles[playerId]);
  const isHeard = useIsHeard();
  if (!line || !isHeard(line)) return null;
  return (
    <div key={line.id} className="bubble" aria-hidden>
      {line.sticker && <StickerFace sticker={line.sticker} />}
      {line.text && <span>{line.text}</span>}
    </div>
  );
}
