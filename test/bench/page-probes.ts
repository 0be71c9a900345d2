/** These run inside the page, so each stands alone. */

export interface Timings {
  /** From the finger's lifting to the end of the frame that shows what it did. */
  taps: number[];
  longTasks: number[];
}

export function bytesDownloaded(): number {
  const sizes = performance.getEntries().map((entry) => (entry as PerformanceResourceTiming).transferSize ?? 0);
  return sizes.reduce((sum, size) => sum + size);
}

export function recordTimings() {
  const timings: Timings = { taps: [], longTasks: [] };
  const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const inRound = () => !document.querySelector(".result");
  let measured: Promise<unknown> = Promise.resolve();

  new PerformanceObserver((list) => {
    if (inRound()) timings.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const time = ({ timeStamp }: Event) => {
    measured = afterFrame().then(() => timings.taps.push(performance.now() - timeStamp));
  };
  addEventListener("click", time, { capture: true });

  async function nextTarget(): Promise<{ x: number; y: number }> {
    await measured;
    const find = () =>
      document.querySelector(".result .primary:enabled, .call.skip:enabled, .own-hand .playable.apart");
    const target = find();
    // A quick player's reaction time.
    await new Promise((resolve) => setTimeout(resolve, 250));
    if (!target || target !== find()) return nextTarget();
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
  return { timings, nextTarget };
}

/** By keyboard, since buttons are deaf for a moment when they appear: skip any call, and discard the last tile. */
export function playByItself(): void {
  setInterval(() => {
    const key = document.querySelector(".call.skip") ? "s" : "Enter";
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }, 10);
}
