import { type ReactElement, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { ArenaRun, TrendPoint } from "../../src-shared/protocol/arena";
import { Plot, type PlotContent } from "../ui/plot";
import { colourOf, playerNames } from "./colours";
import { PlayerName } from "./player-name";

/** Each player has a line, then the low and the high end of its interval. */
const SERIES_EACH = 3;

function columnsOf(trend: readonly TrendPoint[]): PlotContent["data"] {
  const players = trend[0].players.map((_, player) => trend.map((point) => point.players[player]));
  const lines = players.flatMap((points) => [
    points.map(({ avg_placement }) => avg_placement),
    points.map(({ ci95 }) => ci95[0]),
    points.map(({ ci95 }) => ci95[1]),
  ]);
  return [trend.map(({ games }) => games), ...lines];
}

function contentOf(seats: readonly string[], trend: readonly TrendPoint[]): PlotContent {
  const colours = playerNames(seats).map((name) => colourOf(seats, name));
  const edge = { stroke: "transparent", points: { show: false } };
  return {
    data: columnsOf(trend),
    // First place is at the top.
    scales: { x: { time: false }, y: { dir: -1 } },
    series: [{}, ...colours.flatMap((stroke) => [{ stroke, width: 2, points: { show: false } }, edge, edge])],
    bands: colours.map((colour, player) => ({
      series: [player * SERIES_EACH + 3, player * SERIES_EACH + 2],
      fill: `${colour}30`,
    })),
  };
}

export function TrendPlot({ run: { plan, trend } }: { run: ArenaRun }): ReactElement {
  const { t } = useTranslation();
  const content = useMemo(() => contentOf(plan.seats, trend), [plan, trend]);
  return (
    <section className="card">
      <h2>{t("arena.screen.trend")}</h2>
      <Plot content={content} label={t("arena.screen.trendHint")} />
      <div className="row">
        {playerNames(plan.seats).map((name) => (
          <PlayerName key={name} seats={plan.seats} name={name} />
        ))}
      </div>
      <small className="muted">{t("arena.screen.trendHint")}</small>
    </section>
  );
}
