import { useEffect, useState } from "react";

/** About the time that it takes to notice a change and hold back a finger. */
const ARMING_MS = 350;

/** False for a moment after `prompt` changes, so that a button that appears under a finger is not pressed by it. */
export function useArmed(prompt: string): boolean {
  const [armed, setArmed] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(prompt), ARMING_MS);
    return () => clearTimeout(timer);
  }, [prompt]);
  return armed === prompt;
}
