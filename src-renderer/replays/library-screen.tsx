import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { ReplaySummary } from "../../src-shared/protocol/replays";
import { useApi } from "../connection/api";
import { rulesTitle } from "../rules/words";
import { placeName } from "../table/words";
import { formatMoment, formatPoints } from "../ui/format";
import { Empty, Failure, Loading } from "../ui/notice";
import "./replays.css";

function SavedGame({ game }: { game: ReplaySummary }): ReactElement {
  const { t } = useTranslation();
  const ranked = game.players.map((player, seat) => ({ ...player, seat })).sort((a, b) => a.rank - b.rank);
  return (
    <Link className="card saved-game" href={`/replays/${game.id}`}>
      <span className="row spread">
        <strong>{rulesTitle(game.preset, game.length)}</strong>
        <span className="muted">{`${t("ui.replays.rounds", { count: game.rounds })} · ${formatMoment(game.finished_at)}`}</span>
      </span>
      <ol>
        {ranked.map(({ seat, rank, name, score }) => (
          <li key={seat} aria-current={seat === game.you}>
            <span className="muted">{placeName(rank)}</span>
            <span className="clip">{name}</span>
            <span className="muted">{formatPoints(score)}</span>
          </li>
        ))}
      </ol>
    </Link>
  );
}

function SavedGames(): ReactElement {
  const { t } = useTranslation();
  const { data: games, error, reload } = useApi<ReplaySummary[]>("/replays");
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!games) return <Loading />;
  if (games.length === 0) return <Empty title={t("ui.replays.empty")}>{t("ui.replays.emptyHint")}</Empty>;
  return (
    <div className="stack">
      {games.map((game) => (
        <SavedGame key={game.id} game={game} />
      ))}
    </div>
  );
}

export default function LibraryScreen(): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="page">
      <h1>{t("ui.nav.replays")}</h1>
      <SavedGames />
    </div>
  );
}
