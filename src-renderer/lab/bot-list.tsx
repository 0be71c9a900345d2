import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { formatAverage } from "../../src-shared/i18n/format";
import type { BotStatus } from "../../src-shared/protocol/lab";
import { describeBot } from "./words";

export function BotList({
  bots,
  chosen,
  onChoose,
}: { bots: readonly BotStatus[]; chosen?: string; onChoose(name: string): void }): ReactElement {
  return (
    <ul className="stack lab-bots">
      {bots.map((bot) => (
        <li key={bot.name}>
          <button type="button" className="card" aria-current={bot.name === chosen} onClick={() => onChoose(bot.name)}>
            <strong className="clip">{bot.name}</strong>
            <small className={`muted ${bot.state}`}>{describeBot(bot)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Ladder({ bots }: { bots: readonly BotStatus[] }): ReactElement | null {
  const { t } = useTranslation();
  const ranked = bots.filter(({ games }) => games > 0).sort((a, b) => b.rating - a.rating);
  if (ranked.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="caption">{t("lab.ladder.title")}</h2>
      <ol className="stack">
        {ranked.map(({ name, rating, games, avg_placement }) => (
          <li key={name}>
            <div className="row spread">
              <span className="clip">{name}</span>
              <strong>{Math.round(rating)}</strong>
            </div>
            <small className="muted">
              {t("lab.ladder.entry", { count: games, place: formatAverage(avg_placement ?? 0) })}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}
