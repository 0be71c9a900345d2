import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { useParams } from "wouter";
import type { ArenaRun } from "../../src-shared/protocol/arena";
import { usePolled } from "../connection/api";
import { Empty, Failure, Loading } from "../ui/notice";
import { Figures } from "./figures";
import { GameList } from "./game-list";
import { RunActions } from "./run-actions";
import { RunStatus, matchTitle } from "./run-status";
import { Spread } from "./spread";
import { TrendPlot } from "./trend-plot";
import "./arena.css";

const isRunning = ({ status }: ArenaRun): boolean => status === "running";

export default function RunScreen(): ReactElement {
  const { t } = useTranslation();
  const { id } = useParams<{ id: string }>();
  const { data: run, error, reload } = usePolled(`/arena/${id}`, isRunning);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!run) return <Loading />;
  return (
    <div className="page">
      <header className="stack">
        <div className="row spread">
          <h1 className="arena-title">{matchTitle(run.plan)}</h1>
          <RunActions run={run} onChange={reload} />
        </div>
        <RunStatus run={run} />
        {run.failure && (
          <p className="loss" role="alert">
            {t("arena.screen.failed", { reason: run.failure })}
          </p>
        )}
      </header>
      {run.report.sets === 0 ? (
        <Empty title={t("arena.noSets")} />
      ) : (
        <>
          <Figures run={run} />
          <div className="columns arena-plots">
            {run.trend.length > 1 && <TrendPlot run={run} />}
            <Spread run={run} />
          </div>
          <GameList run={run} />
        </>
      )}
    </div>
  );
}
