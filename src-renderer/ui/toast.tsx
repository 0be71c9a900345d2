import type { ReactElement } from "react";
import { create } from "zustand";

const SHOWN_MS = 5000;

const useToast = create<{ text: string | null }>(() => ({ text: null }));
let timer: number | undefined;

/** Shows a line at the top of the page for a few seconds, in place of any earlier one. */
export function toast(text: string): void {
  useToast.setState({ text });
  clearTimeout(timer);
  timer = window.setTimeout(() => useToast.setState({ text: null }), SHOWN_MS);
}

export const dismissToast = (): void => useToast.setState({ text: null });

export function Toasts(): ReactElement {
  const { text } = useToast();
  return (
    <div className="toasts" aria-live="assertive">
      {text && <p key={text}>{text}</p>}
    </div>
  );
}
