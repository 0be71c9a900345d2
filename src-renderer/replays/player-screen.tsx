import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { useSearch } from "wouter/use-browser-location";
import { formatAverage, formatChance } from "../../src-shared/i18n/format";
import type { Statistics } from "../../src-shared/protocol/statistics";
import { useApi } from "../connection/api";
import { placeName } from "../table/words";
import { formatPoints } from "../ui/format";
import { Empty, Failure, Loading } from "../ui/notice";
import { PlacementPlot } from "./placement-plot";
import { ReviewLosses } from "./review-losses";
import "./replays.css";

const RATES = ["win_rate", "deal_in_rate", "riichi_rate", "call_rate"] as const;

function AtTables({ statistics, onReviewed }: { statistics: Statistics; onReviewed: () => void }): ReactElement {
  const { t } = useTranslation();
  const { players, games, avg_placement, placements } = statistics;
  const figures = [
    [t("replays.player.games"), formatPoints(games.length)],
    [t("replays.player.avg_placement"), formatAverage(avg_placement)],
    ...RATES.map((rate) => [t(`replays.player.${rate}`), formatChance(statistics[rate])]),
  ];
  return (
    <section className="stack">
      <h2>{t("replays.player.tables", { players })}</h2>
      <dl className="card player-figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt className="caption">{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div className="columns">
        <section className="card">
          <h3>{t("replays.player.placements")}</h3>
          <PlacementPlot statistics={statistics} />
          <p className="row spread">
            {[...placements.entries()].map(([place, count]) => (
              <span key={place}>
                <span className="muted">{placeName(place + 1)}</span> {formatChance(count / games.length)}
              </span>
            ))}
          </p>
        </section>
        <ReviewLosses statistics={statistics} onReviewed={onReviewed} />
      </div>
    </section>
  );
}

export default function PlayerScreen(): ReactElement {
  const { t } = useTranslation();
  // The router's own `useSearch` decodes the text, and a name with a percent sign would be decoded twice.
  const search = useSearch();
  const { data, error, reload } = useApi<Statistics[]>(`/statistics${search}`);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return (
    <div className="page">
      <header className="row spread">
        <h1 className="clip">{new URLSearchParams(search).get("player")}</h1>
        <Link className="button" href={`/replays${search}`}>
          {t("replays.player.theirGames")}
        </Link>
      </header>
      {data.length === 0 && <Empty title={t("replays.player.none")} />}
      {data.map((statistics) => (
        <AtTables key={statistics.players} statistics={statistics} onReviewed={reload} />
      ))}
    </div>
  );
}
