import { Presets, SingleBar } from "cli-progress";

/** A bar on standard error, which draws only on a terminal and is gone once it is stopped. */
export function progressBar(total: number): SingleBar {
  const format = "{bar} {value}/{total}, {eta_formatted}";
  const bar = new SingleBar({ format, clearOnComplete: true, etaBuffer: 200 }, Presets.shades_classic);
  bar.start(total, 0);
  return bar;
}
