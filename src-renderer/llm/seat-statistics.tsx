import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { FALLBACKS, type LlmOverview, type LlmSeatStatus } from "../../src-shared/protocol/llm";
import { usePolled } from "../connection/api";
import { useConnection } from "../connection/store";
import { Button } from "../ui/button";
import { Failure, Loading } from "../ui/notice";
import { post, useSubmission } from "./calls";
import { KeyField } from "./key-field";
import "./llm.css";

function Reconnect({ seat, onDone }: { seat: LlmSeatStatus; onDone: () => void }): ReactElement {
  const { t } = useTranslation();
  const [key, setKey] = useState("");
  const { busy, error, onSubmit } = useSubmission(() =>
    post(`/seats/${seat.player_id}/key`, { api_key: key }).then(onDone),
  );
  return (
    <form className="stack" onSubmit={onSubmit}>
      <KeyField provider={seat.provider} value={key} onChange={setKey} />
      <div className="row end">
        <p className={error ? "loss form-error" : "muted form-error"} role="alert">
          {error ?? t("llm.statistics.keyGoesTo", { address: seat.base_url })}
        </p>
        <Button type="submit" tone="primary" disabled={busy}>
          {t(busy ? "llm.form.checking" : "llm.statistics.connect")}
        </Button>
      </div>
    </form>
  );
}

function SeatCard({ seat, onChange }: { seat: LlmSeatStatus; onChange: () => void }): ReactElement {
  const { t } = useTranslation();
  const { name, calls, cache_hits, tokens, latency_ms, moves, departures, fallbacks, stopped, token_budget } = seat;
  const spent = tokens.input + tokens.output;
  const figures = [
    [t("llm.statistics.calls"), t("llm.statistics.callFigures", { calls, hits: cache_hits })],
    [t("llm.statistics.tokens"), t("llm.statistics.tokenFigures", { ...tokens })],
    [
      t("llm.statistics.budget"),
      token_budget ? t("llm.statistics.budgetFigures", { spent, budget: token_budget }) : t("llm.form.noLimit"),
    ],
    [t("llm.statistics.latency"), latency_ms ? t("llm.statistics.latencyFigures", latency_ms) : "–"],
    [t("llm.statistics.moves"), t("llm.statistics.moveFigures", { moves, departures })],
  ];
  const reasons = FALLBACKS.filter((reason) => fallbacks[reason]);
  return (
    <section className="card">
      <h3>
        {name} <span className="badge">{seat.model}</span>
      </h3>
      <dl className="llm-figures">
        {figures.map(([term, figure]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
        <div>
          <dt>{t("llm.statistics.fallbacks")}</dt>
          <dd className="row">
            {reasons.length === 0 && t("llm.statistics.none")}
            {reasons.map((reason) => (
              <span key={reason} className="badge">
                {t(`llm.fallback.${reason}`)} × {fallbacks[reason]}
              </span>
            ))}
          </dd>
        </div>
      </dl>
      {stopped && <p className="loss">{t(`llm.stopped.${stopped}`, { name })}</p>}
      {stopped && stopped !== "budget" && <Reconnect seat={seat} onDone={onChange} />}
    </section>
  );
}

export default function SeatStatistics(): ReactElement {
  const { t } = useTranslation();
  const code = useConnection(({ lobby }) => lobby?.code);
  const { data, error, reload } = usePolled<LlmOverview>("/llm", () => true);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return (
    <>
      {data.seats
        .filter(({ lobby }) => lobby === code)
        .map((seat) => (
          <SeatCard key={seat.player_id} seat={seat} onChange={reload} />
        ))}
      <p className="muted">{t("llm.statistics.delayed")}</p>
    </>
  );
}
