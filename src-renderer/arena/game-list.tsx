import clsx from "clsx";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { ArenaGameSummary, ArenaRun } from "../../src-shared/protocol/arena";
import { ARENA_PAGE_GAMES } from "../../src-shared/protocol/arena-limits";
import { useApi } from "../connection/api";
import { Button } from "../ui/button";
import { NumberInput } from "../ui/fields";
import { formatPoints } from "../ui/format";
import { Failure } from "../ui/notice";
import { PlayerName } from "./player-name";

export function GameList({ run: { id, plan, played } }: { run: ArenaRun }): ReactElement {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const pages = Math.ceil(plan.games / ARENA_PAGE_GAMES);
  const turnTo = (wanted: number | null): void => setPage(Math.min(pages, Math.max(1, Math.round(wanted ?? 1))));
  const { data = [], error, reload } = useApi<ArenaGameSummary[]>(`/arena/${id}/pages/${page - 1}`);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the page is fetched again whenever the run has more games
  useEffect(reload, [played]);
  return (
    <section className="card">
      <div className="row spread">
        <h2>{t("arena.screen.games")}</h2>
        <div className="row pager muted">
          <Button
            icon={ChevronLeft}
            label={t("arena.screen.previous")}
            disabled={page === 1}
            onClick={() => turnTo(page - 1)}
          />
          <NumberInput aria-label={t("arena.screen.page")} min={1} max={pages} value={page} onChange={turnTo} />
          {t("arena.screen.ofPages", { pages: formatPoints(pages) })}
          <Button
            icon={ChevronRight}
            label={t("arena.screen.next")}
            disabled={page === pages}
            onClick={() => turnTo(page + 1)}
          />
        </div>
      </div>
      {error && <Failure message={error} onRetry={reload} />}
      <div className="arena-scroll">
        <table className="grid arena-games">
          <thead>
            <tr>
              <th>{t("arena.screen.replay")}</th>
              {[...plan.seats.entries()].map(([entrant, name]) => (
                <th key={entrant} className="number">
                  <PlayerName seats={plan.seats} name={name} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {data.map(({ game, places, scores }) => (
              <tr key={game} className={clsx({ "ends-set": (game + 1) % plan.seats.length === 0 })}>
                <th scope="row">
                  <Link href={`/arena/${id}/games/${game}`}>{t("arena.screen.game", { number: game + 1 })}</Link>
                </th>
                {[...places.entries()].map(([entrant, place]) => (
                  <td key={entrant} className="number">
                    {formatPoints(scores[entrant])}
                    <span data-place={place}>{place}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
