import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { ArenaOverview } from "../../src-shared/protocol/arena";
import { usePolled } from "../connection/api";
import { formatMoment } from "../ui/format";
import { Failure, Loading } from "../ui/notice";
import { MatchForm } from "./match-form";
import { RunStatus, matchTitle } from "./run-status";
import "./arena.css";

const anyRunning = ({ runs }: ArenaOverview): boolean => runs.some(({ status }) => status === "running");

export default function ArenaScreen(): ReactElement {
  const { t } = useTranslation();
  const { data, error, reload } = usePolled("/arena", anyRunning);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return (
    <div className="page">
      <header>
        <h1>{t("arena.screen.title")}</h1>
        <p className="muted">{t("arena.screen.about")}</p>
      </header>
      <div className="columns">
        <MatchForm known={data.seats} />
        <section className="card">
          <h2>{t("arena.screen.runs")}</h2>
          {data.runs.length === 0 && <p className="muted">{t("arena.screen.noRuns")}</p>}
          <ul className="arena-runs">
            {data.runs.map((run) => (
              <li key={run.id}>
                <div className="row spread">
                  <Link href={`/arena/${run.id}`}>{matchTitle(run.plan)}</Link>
                  <small className="muted">{formatMoment(run.updated_at)}</small>
                </div>
                <RunStatus run={run} />
              </li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}
