import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { ArenaRun } from "../../src-shared/protocol/arena";
import { PlayerName } from "./player-name";

/** Below this, a share's label would not fit in its part of the bar. */
const LEAST_LABELLED_PERCENT = 9;

export function Spread({ run: { plan, report } }: { run: ArenaRun }): ReactElement {
  const { t } = useTranslation();
  const places = plan.seats.map((_, above) => above + 1);
  const placeName = (place: number): string => t("arena.screen.place", { count: place, ordinal: true });
  return (
    <section className="card">
      <h2>{t("arena.screen.spread")}</h2>
      {[...report.seats.entries()].map(([entrant, { name, placements }]) => (
        <div key={entrant}>
          <PlayerName seats={plan.seats} name={name} />
          <div className="spread-bar">
            {places.map((place) => {
              const percent = (placements[place - 1] / report.games) * 100;
              const label = `${Math.round(percent)}%`;
              return (
                <span
                  key={place}
                  data-place={place}
                  style={{ width: `${percent}%` }}
                  title={`${placeName(place)}: ${label}`}
                >
                  {percent >= LEAST_LABELLED_PERCENT && label}
                </span>
              );
            })}
          </div>
        </div>
      ))}
      <div className="row spread-key">
        {places.map((place) => (
          <span key={place} data-place={place}>
            {placeName(place)}
          </span>
        ))}
      </div>
    </section>
  );
}
