/** The Bot Lab's page for LLM seats: what each was asked in a finished game, and what it replied. */
import { type ReactElement, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { LlmLog, LlmTurn } from "../../src-shared/protocol/llm";
import type { ReplaySummary } from "../../src-shared/protocol/replays";
import { useApi } from "../connection/api";
import { Chip, SelectField } from "../ui/fields";
import { formatMoment } from "../ui/format";
import { Empty, Failure, Loading } from "../ui/notice";
import "./llm.css";

function Turn({ turn, number }: { turn: LlmTurn; number: number }): ReactElement {
  const { t } = useTranslation();
  const { prompt, reply, played, fallback, elapsed_ms } = turn;
  return (
    <details className="llm-turn">
      <summary>
        <span className="muted">{number}</span>
        <strong>{played ?? t("llm.prompts.talkOnly")}</strong>
        {fallback && <span className="badge loss">{t(`llm.fallback.${fallback}`)}</span>}
        <code className="clip muted">{reply}</code>
        <span className="muted">{t("llm.prompts.elapsed", { ms: elapsed_ms })}</span>
      </summary>
      <h3 className="caption">{t("llm.prompts.prompt")}</h3>
      <pre>{prompt}</pre>
      <h3 className="caption">{t("llm.prompts.reply")}</h3>
      <pre>{reply || "–"}</pre>
    </details>
  );
}

function SeatLog({ log: { provider, model, system, turns }, name }: { log: LlmLog; name: string }): ReactElement {
  const { t } = useTranslation();
  const [onlyFallbacks, setOnlyFallbacks] = useState(false);
  const shown = [...turns.entries()].filter(([, { fallback }]) => fallback || !onlyFallbacks);
  return (
    <section className="card">
      <div className="row spread">
        <h2>
          {name} <span className="badge">{t(`llm.provider.${provider}`)}</span> <span className="badge">{model}</span>
        </h2>
        <Chip value={onlyFallbacks} onChange={setOnlyFallbacks}>
          {t("llm.prompts.onlyFallbacks")}
        </Chip>
      </div>
      <div>
        <details className="llm-turn">
          <summary>{t("llm.prompts.system")}</summary>
          <pre>{system}</pre>
        </details>
        {shown.map(([nth, turn]) => (
          <Turn key={nth} turn={turn} number={nth + 1} />
        ))}
      </div>
    </section>
  );
}

function GameLogs({ game }: { game: ReplaySummary }): ReactElement {
  const { data, error, reload } = useApi<LlmLog[]>(`/llm/games/${game.id}`);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return (
    <>
      {data.map((log) => (
        <SeatLog key={log.seat} log={log} name={game.players[log.seat].name} />
      ))}
    </>
  );
}

export default function PromptsScreen(): ReactElement {
  const { t } = useTranslation();
  const { data: games, error, reload } = useApi<ReplaySummary[]>("/llm/games");
  const [chosen, setChosen] = useState(0);
  if (error) return <Failure message={error} onRetry={reload} />;
  if (!games) return <Loading />;
  if (games.length === 0) return <Empty title={t("llm.prompts.none")}>{t("llm.prompts.noneHint")}</Empty>;
  const titleOf = ({ finished_at, title, players }: ReplaySummary): string =>
    `${formatMoment(finished_at)} · ${title || players.map(({ name }) => name).join(", ")}`;
  return (
    <div className="page">
      <header className="row spread">
        <h1>{t("llm.prompts.title")}</h1>
        <Link href={`/replays/${games[chosen].id}`}>{t("llm.prompts.replay")}</Link>
      </header>
      <SelectField
        stacked
        label={t("llm.prompts.game")}
        value={chosen}
        options={[...games.keys()]}
        nameOf={(nth) => titleOf(games[nth])}
        onChange={setChosen}
      />
      <GameLogs game={games[chosen]} />
    </div>
  );
}
