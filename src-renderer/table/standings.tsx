import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { type TableState, seatsByRank } from "../../src-shared/table/state";
import { formatChange, formatPoints } from "../ui/format";
import type { TableProps } from "./table";

/** The seats from first place to last, each with its distance from the viewer. */
export function Standings({
  table: { scores },
  names,
  viewer,
}: Pick<TableProps, "names" | "viewer"> & { table: Pick<TableState, "scores"> }): ReactElement {
  const { t } = useTranslation();
  return (
    <section>
      <h2 className="caption">{t("table.standings")}</h2>
      <table className="grid">
        <tbody>
          {seatsByRank(scores).map((seat, place) => (
            <tr key={seat} aria-current={seat === viewer}>
              <td>{place + 1}</td>
              <td className="clip">{names[seat]}</td>
              <td className="number">{formatPoints(scores[seat])}</td>
              <td className="number muted">
                {scores[seat] !== scores[viewer] && <small>{formatChange(scores[seat] - scores[viewer])}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
