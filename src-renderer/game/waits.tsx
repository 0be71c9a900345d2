import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { tileOf } from "../../src-shared/tiles/tile";
import { TileView } from "../table/tile";
import { formatPoints } from "../ui/format";
import type { Outlook, Wait } from "./outlook";
import "./waits.css";

export function Waits({ outlook: { waits, furiten }, minHan }: { outlook: Outlook; minHan: number }): ReactElement {
  const { t } = useTranslation();
  const worth = ({ ron, tsumo }: Wait): string => {
    if (tsumo === null) return minHan > 1 ? t("table.waits.underMinimum", { count: minHan }) : t("table.waits.noYaku");
    return ron === null || furiten ? t("table.waits.tsumoOnly", { points: formatPoints(tsumo) }) : formatPoints(ron);
  };
  return (
    <ul className="waits" aria-label={t("table.waits.title")}>
      {furiten && <li className="furiten">{t("table.waits.furiten")}</li>}
      {waits.map((wait) => (
        <li key={wait.kind}>
          <TileView tile={tileOf(wait.kind)} className={wait.left === 0 ? "dim" : undefined} />
          <span>
            <strong>{t("table.waits.left", { count: wait.left })}</strong>
            <small className={wait.ron === null ? "loss" : "muted"}>{worth(wait)}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
