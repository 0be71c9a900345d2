import { type ReactElement, useEffect, useState } from "react";
import { formatPoints } from "../../ui/format";
import { PANEL_DELAY_MS } from "./panel";

const DELAY_MS = PANEL_DELAY_MS + 500;
const COUNT_MS = 700;

/** A score that runs from its old value to its new one, once the panel has come up. */
export function CountUp({ from, to }: { from: number; to: number }): ReactElement {
  const [progress, setProgress] = useState(() => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 1 : 0));
  useEffect(() => {
    const start = performance.now() + DELAY_MS;
    let frame = requestAnimationFrame(function step(now): void {
      setProgress((before) => Math.max(before, Math.min(1, (now - start) / COUNT_MS)));
      if (now < start + COUNT_MS) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return <>{formatPoints(Math.round(from + (to - from) * progress))}</>;
}
