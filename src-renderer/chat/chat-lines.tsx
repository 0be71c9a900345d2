import { type ReactElement, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { ChatLine } from "../../src-shared/protocol/replays";
import { StickerFace } from "./sticker-face";
import "./chat.css";

type Line = Omit<ChatLine, "position"> & { id?: number };

/** How near the end, in pixels, still counts as reading the newest line. */
const NEAR_END = 40;

/** It follows new lines, unless the reader has scrolled back. */
export function ChatLines({ lines }: { lines: readonly Line[] }): ReactElement {
  const { t } = useTranslation();
  const list = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  const newest = lines.at(-1);
  // Measuring forces a layout, so it waits for a new line.
  useLayoutEffect(() => {
    if (newest && follows.current) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [newest]);
  return (
    <div
      ref={list}
      className="chat-lines"
      role="log"
      aria-label={t("chat.title")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        follows.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
      }}
    >
      {lines.length === 0 && <p className="muted">{t("chat.nothingYet")}</p>}
      {lines.map(({ id, seat, name, text, sticker }, nth) => (
        <p key={id ?? nth}>
          <strong>{seat === null ? t("chat.watching", { name }) : name}</strong> <bdi>{text}</bdi>{" "}
          {sticker && <StickerFace sticker={sticker} />}
        </p>
      ))}
    </div>
  );
}
