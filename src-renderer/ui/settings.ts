import { create } from "zustand";
import { persist } from "zustand/middleware";

/** One browser's preferences. */
export interface Settings {
  name: string;
  /** From 0 to 1. */
  volume: number;
  numerals: boolean;
  /** Asks for two clicks with a mouse, as touch always does. */
  confirmDiscard: boolean;
  showWaits: boolean;
  autoSort: boolean;
  autoWin: boolean;
}

const DEFAULTS: Settings = {
  name: "",
  volume: 0.6,
  numerals: false,
  confirmDiscard: false,
  showWaits: true,
  autoSort: true,
  autoWin: false,
};

export const useSettings = create(persist(() => DEFAULTS, { name: "tenbou.settings" }));

export const changeSettings = (change: Partial<Settings>): void => useSettings.setState(change);
