import { type ReactElement, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import UPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { ArenaRun, TrendPoint } from "../../src-shared/protocol/arena";
import { colourOf, playerNames } from "./colours";
import { PlayerName } from "./player-name";

const HEIGHT = 250;
/** Each player has a line, then the low and the high end of its interval. */
const SERIES_EACH = 3;

function columnsOf(trend: readonly TrendPoint[]): UPlot.AlignedData {
  const players = trend[0].players.map((_, player) => trend.map((point) => point.players[player]));
  const lines = players.flatMap((points) => [
    points.map(({ avg_placement }) => avg_placement),
    points.map(({ ci95 }) => ci95[0]),
    points.map(({ ci95 }) => ci95[1]),
  ]);
  return [trend.map(({ games }) => games), ...lines];
}

function optionsFor(seats: readonly string[], frame: HTMLElement): UPlot.Options {
  const theme = getComputedStyle(frame);
  const line = { stroke: theme.getPropertyValue("--line"), width: 1 };
  const axis = { stroke: theme.getPropertyValue("--muted"), font: `12px ${theme.fontFamily}`, grid: line, ticks: line };
  const colours = playerNames(seats).map((name) => colourOf(seats, name));
  const edge = { stroke: "transparent", points: { show: false } };
  return {
    width: frame.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    // First place is at the top.
    scales: { x: { time: false }, y: { dir: -1 } },
    axes: [
      { ...axis, size: 30 },
      { ...axis, size: 44 },
    ],
    series: [{}, ...colours.flatMap((stroke) => [{ stroke, width: 2, points: { show: false } }, edge, edge])],
    bands: colours.map((colour, player) => ({
      series: [player * SERIES_EACH + 3, player * SERIES_EACH + 2],
      fill: `${colour}30`,
    })),
  };
}

export function TrendPlot({ run: { plan, trend } }: { run: ArenaRun }): ReactElement {
  const { t } = useTranslation();
  const frameRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = frameRef.current;
    if (!frame) return;
    const plot = new UPlot(optionsFor(plan.seats, frame), columnsOf(trend), frame);
    const resizing = new ResizeObserver(() => plot.setSize({ width: frame.clientWidth, height: HEIGHT }));
    resizing.observe(frame);
    return () => {
      resizing.disconnect();
      plot.destroy();
    };
  }, [plan, trend]);
  return (
    <section className="card">
      <h2>{t("arena.screen.trend")}</h2>
      <div ref={frameRef} style={{ height: HEIGHT }} role="img" aria-label={t("arena.screen.trendHint")} />
      <div className="row">
        {playerNames(plan.seats).map((name) => (
          <PlayerName key={name} seats={plan.seats} name={name} />
        ))}
      </div>
      <small className="muted">{t("arena.screen.trendHint")}</small>
    </section>
  );
}
