import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Total } from "../../src-shared/protocol/server";
import { useConnection } from "../connection/store";
import { formatResult, toneOf } from "../ui/format";

export function Totals({ totals }: { totals: readonly Total[] }): ReactElement {
  const { t } = useTranslation();
  const playerId = useConnection((state) => state.playerId);
  return (
    <table className="grid totals" aria-label={t("night.totals.title")}>
      <thead>
        <tr>
          <th>{t("table.final.player")}</th>
          <th className="number">{t("night.totals.games")}</th>
          <th className="number">{t("night.totals.firsts")}</th>
          <th className="number">{t("night.totals.result")}</th>
        </tr>
      </thead>
      <tbody>
        {totals.map(({ id, name, games, firsts, result }) => (
          <tr key={id} aria-current={id === playerId}>
            <td className="clip">{name}</td>
            <td className="number">{games}</td>
            <td className="number">{firsts}</td>
            <td className={`number ${toneOf(result)}`}>{formatResult(result)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
