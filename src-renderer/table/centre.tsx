import clsx from "clsx";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { type TableState, seatWind } from "../../src-shared/table/state";
import { formatPoints } from "../ui/format";
import { SIDES, sideOf } from "./seating";
import { roundName, windMark, windName } from "./words";

export function Centre({ table, viewer }: { table: TableState; viewer: number }): ReactElement {
  const { t } = useTranslation();
  const { players, scores, honba, sticks, live, turn, dealer, results } = table;
  return (
    <div className="centre">
      <strong>{roundName(table)}</strong>
      <span>{t("table.left", { count: live })}</span>
      <span className="counters">
        <span role="img" aria-label={t("table.sticks", { count: sticks })} title={t("table.sticks", { count: sticks })}>
          <i className="stick" />
          {sticks}
        </span>
        <span role="img" aria-label={t("table.honba", { count: honba })} title={t("table.honba", { count: honba })}>
          <i className="stick honba" />
          {honba}
        </span>
      </span>
      {players.map(({ riichi }, seat) => {
        const side = SIDES[sideOf(seat, viewer, players.length)];
        return (
          <div key={side} className={clsx("edge", side, { active: seat === turn && results.length === 0 })}>
            <span className="score">
              <abbr className={clsx({ dealer: seat === dealer })} title={windName(seatWind(table, seat))}>
                {windMark(seatWind(table, seat))}
              </abbr>
              {formatPoints(scores[seat])}
            </span>
            {riichi === "accepted" && <i className="stick" />}
          </div>
        );
      })}
    </div>
  );
}
