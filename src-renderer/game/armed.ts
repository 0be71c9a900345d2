import { useEffect, useState } from "react";

/** About the time that it takes to notice a change and hold back a finger. */
const ARMING_MS = 350;

/** False for a moment after `prompt` changes, so that a button that appears under a finger is not pressed by it. */
export function useArmed(prompt: string, hiddenMs = 0): boolean {
  const [armed, setArmed] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(prompt), hiddenMs + ARMING_MS);
    return () => clearTimeout(timer);
  }, [prompt, hiddenMs]);
  return armed === prompt;
}
