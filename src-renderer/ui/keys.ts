import { useEffect, useRef } from "react";

/** Typing, a dialog, a browser shortcut and the keys that press a focused control are not the screen's to take. */
function isTaken({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): boolean {
  if (defaultPrevented || ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (target.closest("input, select, textarea, [role=dialog]")) return true;
  return (key === "Enter" || key === " ") && target.closest("button, a, summary") !== null;
}

/** Screen-wide shortcuts, by `KeyboardEvent.key` in lower case. Only the arrows repeat when held. */
export function useKeys(handlers: Record<string, ((event: KeyboardEvent) => void) | undefined>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (isTaken(event) || (event.repeat && !event.key.startsWith("Arrow"))) return;
      const handler = latest.current[event.key.toLowerCase()];
      if (!handler) return;
      event.preventDefault();
      handler(event);
    };
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
