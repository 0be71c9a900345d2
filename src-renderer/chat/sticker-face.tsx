/** The stickers: a mahjong tile with a face, on a grid of 48. */
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Sticker } from "../../src-shared/protocol/chat";

const INK = "#1d2a2c";
const RED = "#e2574c";
const BLUE = "#5aa9f0";
const GOLD = "#f3bb45";

const CHEEKS = <path d="M12.5 27h3m17 0h3" stroke="#f5a9a0" strokeWidth="3" />;
const dots = (path: string): ReactElement => <path d={path} strokeWidth="4.2" />;

const FACES: Record<Sticker, ReactElement> = {
  happy: (
    <>
      {CHEEKS}
      <path d="M14 22q3-5 6 0m8 0q3-5 6 0" />
      <path d="M19 27h10q-.5 7-5 7t-5-7z" fill={RED} />
    </>
  ),
  smug: (
    <>
      <path d="M13 20h8m6 0h8m-8-5 7-2M19 31q7 3 12-4" />
      {dots("M19 22h0m14 0h0")}
      <path d="m41 5 1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.5z" fill={GOLD} stroke="none" />
    </>
  ),
  thinking: (
    <>
      <path d="M14 16h6m7-1q3-3 6 0M20 32l8-2" />
      {dots("M18 21h0m13 0h0")}
      <path d="M39 7c0-5 7-5 7-1 0 3-3.5 3-3.5 6m0 4h0" stroke={GOLD} strokeWidth="2.6" />
    </>
  ),
  shocked: (
    <>
      <circle cx="17.5" cy="19" r="4" fill="#fff" strokeWidth="1.6" />
      <circle cx="30.5" cy="19" r="4" fill="#fff" strokeWidth="1.6" />
      <path d="M17.5 19h0m13 0h0" strokeWidth="2.6" />
      <ellipse cx="24" cy="31" rx="2.6" ry="3.8" fill={INK} />
      <path d="M44 3v9m0 4.5h0" stroke={RED} strokeWidth="3" />
    </>
  ),
  sad: (
    <>
      <path d="M16 23v13m16-13v13" stroke={BLUE} strokeWidth="3.6" />
      <path d="m13 22 7-2m8 0 7 2M20.5 32q3.5-5 7 0" />
    </>
  ),
  angry: (
    <>
      <path d="m13 16 8 4m6 0 8-4M19 33q5-6 10 0" />
      {dots("M17 23h0m14 0h0")}
      <path d="M35 7q4 0 4-4m4 0q0 4 4 4m0 4q-4 0-4 4m-4 0q0-4-4-4" stroke={RED} />
    </>
  ),
  sleepy: (
    <>
      {CHEEKS}
      <path d="M14 21q3 4 6 0m8 0q3 4 6 0" />
      <circle cx="24" cy="31" r="1.8" />
      <path d="M39 3h7l-7 8h7m-5 5h4l-4 4.5h4" stroke={BLUE} strokeWidth="2" />
    </>
  ),
  cheer: (
    <>
      <path d="m14 16 6 3-6 3m20-6-6 3 6 3" />
      <path d="M17.5 26h13q-1 9-6.5 9t-6.5-9z" fill={RED} />
      <path d="m2 8 3 4M1.5 21l4 1M46 8l-3 4m3.5 9-4 1" stroke={GOLD} strokeWidth="2.6" />
    </>
  ),
};

export function StickerFace({ sticker }: { sticker: Sticker }): ReactElement {
  const { t } = useTranslation();
  return (
    <svg className="sticker" viewBox="0 0 48 48" role="img" aria-label={t(`chat.sticker.${sticker}`)}>
      <rect x="8" y="8" width="32" height="38" rx="7" fill="#d9952b" />
      <rect x="8" y="4" width="32" height="37" rx="7" fill="#fbf6e9" />
      <g fill="none" stroke={INK} strokeWidth="2.2" strokeLinecap="round" strokeLinejoin="round">
        {FACES[sticker]}
      </g>
    </svg>
  );
}
