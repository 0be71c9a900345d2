import { CircleCheck, CircleDashed } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { ArenaRun } from "../../src-shared/protocol/arena";
import { COLUMNS, cellText, comparisonText } from "../../src-shared/protocol/arena-text";
import { PlayerName } from "./player-name";

// The spread of places has a plot of its own.
const FIGURES = COLUMNS.filter((column) => column !== "name" && column !== "placements");

export function Figures({ run: { plan, report } }: { run: ArenaRun }): ReactElement {
  const { t } = useTranslation();
  const { games, sets, rounds } = report;
  return (
    <section className="card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, which must work from the keyboard */}
      <div className="arena-scroll" tabIndex={0}>
        <table className="grid">
          <thead>
            <tr>
              <th>{t("arena.columns.name")}</th>
              {FIGURES.map((column) => (
                <th key={column} className="number">
                  {t(`arena.columns.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...report.seats.entries()].map(([entrant, seat]) => (
              <tr key={entrant}>
                <th scope="row">
                  <PlayerName seats={plan.seats} name={seat.name} />
                </th>
                {FIGURES.map((column) => (
                  <td key={column} className="number">
                    {cellText(column, seat, games)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul className="verdicts">
        {report.comparisons.map((comparison) => (
          <li key={comparisonText(comparison)}>
            {comparison.significant ? (
              <CircleCheck className="gain" aria-hidden />
            ) : (
              <CircleDashed className="muted" aria-hidden />
            )}
            {comparisonText(comparison)}
          </li>
        ))}
      </ul>
      <small className="muted">{t("arena.summary", { games, count: sets, rounds })}</small>
    </section>
  );
}
