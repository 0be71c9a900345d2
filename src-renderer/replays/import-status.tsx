import { X } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { ImportReport } from "../../src-shared/protocol/import-report";
import { Button } from "../ui/button";
import { stopImporting, useImporting } from "./importing";
import { Progress } from "./progress";

const MOST_LISTED = 200;

function Messages({
  title,
  messages,
  open,
}: { title: string; messages: ImportReport["notes"]; open: boolean }): ReactElement {
  return (
    <details open={open} hidden={messages.length === 0}>
      <summary className={open ? "loss" : "muted"}>{title}</summary>
      <ul>
        {[...messages.slice(0, MOST_LISTED).entries()].map(([nth, { file, message }]) => (
          <li key={nth}>
            <strong>{file}</strong> {message}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function ImportStatus(): ReactElement | null {
  const { t } = useTranslation();
  const { total, done, report } = useImporting();
  if (!report) return null;
  const { imported, duplicates, ids, failures, notes } = report;
  return (
    <section className="card import-status">
      {done < total ? (
        <Progress done={done} total={total} onStop={stopImporting} />
      ) : (
        <div className="row" role="status">
          <span>{t("replays.cli.import.summary", { imported, duplicates, failures: failures.length })}</span>
          {ids.length === 1 && <Link href={`/replays/${ids[0]}`}>{t("replays.import.open")}</Link>}
          <Button tone="quiet" icon={X} label={t("ui.close")} onClick={() => useImporting.setState({ report: null })} />
        </div>
      )}
      <Messages open title={t("replays.import.failures", { count: failures.length })} messages={failures} />
      <Messages open={false} title={t("replays.import.notes", { count: notes.length })} messages={notes} />
    </section>
  );
}
