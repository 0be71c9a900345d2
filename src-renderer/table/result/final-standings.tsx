import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EndGame } from "../../../src-shared/table/events";
import { seatsByRank } from "../../../src-shared/table/state";
import { formatPoints, formatResult, toneOf } from "../../ui/format";
import { placeName } from "../words";
import { Panel } from "./panel";

interface FinalProps {
  final: EndGame;
  names: readonly string[];
  you: number | null;
  actions?: ReactNode;
  /** Shown under the standings. */
  children?: ReactNode;
}

export function FinalStandings({ final, names, you, actions, children }: FinalProps): ReactElement {
  const { t } = useTranslation();
  const { scores, ranks, results } = final;
  const order = seatsByRank(scores);
  return (
    <Panel title={t("table.final.title")} actions={actions}>
      <h2>
        {you === null
          ? t("table.final.winner", { name: names[order[0]] })
          : t("table.final.yours", { place: placeName(ranks[you]) })}
      </h2>
      <table className="grid final">
        <thead>
          <tr>
            <th>{t("table.final.place")}</th>
            <th>{t("table.final.player")}</th>
            <th className="number">{t("table.final.points")}</th>
            <th className="number">{t("table.final.result")}</th>
          </tr>
        </thead>
        <tbody>
          {order.map((seat) => (
            <tr key={seat} aria-current={seat === you}>
              <td>{placeName(ranks[seat])}</td>
              <td className="clip">{names[seat]}</td>
              <td className="number">{formatPoints(scores[seat])}</td>
              <td className={`number ${toneOf(results[seat])}`}>{formatResult(results[seat])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </Panel>
  );
}
