import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Language } from "../../src-shared/i18n/languages";
import type { AiLevel } from "../../src-shared/protocol/client";

/** One browser's preferences. */
export interface Settings {
  name: string;
  language: Language | "auto";
  /** From 0 to 1. */
  volume: number;
  numerals: boolean;
  /** Asks for two clicks with a mouse, as touch always does. */
  confirmDiscard: boolean;
  showWaits: boolean;
  autoSort: boolean;
  autoWin: boolean;
  /** In rooms that allow it. */
  coach: boolean;
  /** Of the computer players that this person seats. */
  level: AiLevel;
}

const DEFAULTS: Settings = {
  name: "",
  language: "auto",
  volume: 0.6,
  numerals: false,
  confirmDiscard: false,
  showWaits: true,
  autoSort: true,
  autoWin: false,
  coach: false,
  level: "strong",
};

export const useSettings = create(persist(() => DEFAULTS, { name: "tenbou.settings" }));

export const changeSettings = (change: Partial<Settings>): void => useSettings.setState(change);
