import { type ReactElement, useEffect, useRef } from "react";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";

const HEIGHT = 250;

export interface PlotContent extends Pick<UPlot.Options, "scales" | "series" | "bands"> {
  data: UPlot.AlignedData;
  /** The distances that the axes' labels may be apart. */
  steps?: number[];
}

/** A chart in the page's colours, as wide as its parent. Each new `content` draws it again. */
export function Plot({ content, label }: { content: PlotContent; label: string }): ReactElement {
  const frameRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = frameRef.current;
    if (!frame) return;
    const { data, steps, ...options } = content;
    const theme = getComputedStyle(frame);
    const line = { stroke: theme.getPropertyValue("--line"), width: 1 };
    const text = { stroke: theme.getPropertyValue("--muted"), font: `12px ${theme.fontFamily}` };
    const axes = [30, 44].map((size) => ({ ...text, grid: line, ticks: line, size, incrs: steps }));
    const size = (): { width: number; height: number } => ({ width: frame.clientWidth, height: HEIGHT });
    const plot = new UPlot(
      { ...options, ...size(), axes, legend: { show: false }, cursor: { show: false } },
      data,
      frame,
    );
    const resizing = new ResizeObserver(() => plot.setSize(size()));
    resizing.observe(frame);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [content]);
  return <div ref={frameRef} style={{ height: HEIGHT }} role="img" aria-label={label} />;
}
