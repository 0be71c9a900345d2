import { type ReactElement, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Statistics } from "../../src-shared/protocol/statistics";
import { PLAYER_COLOURS } from "../ui/colours";
import { Plot, type PlotContent } from "../ui/plot";

const AVERAGED_GAMES = 10;

function contentOf({ games, players }: Statistics): PlotContent {
  const ranks = games.map(({ rank }) => rank);
  const averages = ranks.map((_, nth) => {
    const recent = ranks.slice(Math.max(0, nth + 1 - AVERAGED_GAMES), nth + 1);
    return recent.reduce((sum, rank) => sum + rank) / recent.length;
  });
  const [gold, blue] = PLAYER_COLOURS;
  return {
    data: [ranks.map((_, nth) => nth + 1), ranks, averages],
    scales: { x: { time: false, range: [0, ranks.length + 1] }, y: { dir: -1, range: [0.7, players + 0.3] } },
    steps: [1, 2, 5, 10, 20, 50, 100, 200, 500],
    series: [
      {},
      { stroke: blue, paths: () => null, points: { show: true, size: 5, fill: blue } },
      { stroke: gold, width: 2, points: { show: false } },
    ],
  };
}

export function PlacementPlot({ statistics }: { statistics: Statistics }): ReactElement {
  const { t } = useTranslation();
  const content = useMemo(() => contentOf(statistics), [statistics]);
  const hint = t("replays.player.plotHint", { games: AVERAGED_GAMES });
  return (
    <>
      <Plot content={content} label={hint} />
      <small className="muted">{hint}</small>
    </>
  );
}
