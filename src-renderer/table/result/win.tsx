import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Rules } from "../../../src-shared/rules/schema";
import type { FuPart } from "../../../src-shared/scoring/fu";
import { scoreWin } from "../../../src-shared/scoring/score";
import type { Hora } from "../../../src-shared/table/events";
import type { TableState } from "../../../src-shared/table/state";
import { currentWin, doraKinds } from "../../../src-shared/table/win";
import { tileOf } from "../../../src-shared/tiles/tile";
import { formatPoints } from "../../ui/format";
import { cssVars } from "../../ui/style";
import { Melds, rowLength } from "../melds";
import { TileMarks, TileRow, TileView } from "../tile";
import { limitName } from "../words";

interface WinProps {
  table: TableState;
  rules: Rules;
  win: Hora;
}

/** The event gives only the total, so the shown hand is read again for the parts. */
function FuBreakdown({ table, rules, win }: WinProps): ReactElement {
  const { t } = useTranslation();
  const parts: FuPart[] = [];
  scoreWin({ ...currentWin(table, rules, win.actor, win.pai), ura: doraKinds(win.ura, rules) }, rules, parts);
  const sum = parts.reduce((total, { fu }) => total + fu, 0);
  return (
    <ul className="items fu" aria-label={t("table.result.fu")}>
      {parts.map(({ id, fu, kind }) => (
        <li key={`${id}/${kind}`}>
          <span>
            {t(`game.fuPart.${id}`)} {kind !== undefined && <TileRow tiles={[tileOf(kind)]} />}
          </span>
          {t("game.fu", { count: fu })}
        </li>
      ))}
      {sum < win.score.fu && (
        <li>
          <span>{t("table.result.roundedUp", { sum })}</span>
          {t("game.fu", { count: win.score.fu })}
        </li>
      )}
    </ul>
  );
}

export function WinView({ table, rules, win, names }: WinProps & { names: readonly string[] }): ReactElement {
  const { t } = useTranslation();
  const { actor, target, score, ura, pao } = win;
  const limit = limitName(score);
  const counted = score.yakuman === 0;
  return (
    <article className="win">
      <h2>
        {t(actor === target ? "table.result.tsumo" : "table.result.ron", { name: names[actor], from: names[target] })}
      </h2>
      <TileMarks.Provider value={{ dora: doraKinds([...table.indicators, ...ura], rules), lit: null }}>
        <div className="shown-hand" style={cssVars({ "--length": rowLength(table, actor) })}>
          <TileRow tiles={win.hand} />
          <TileView tile={win.pai} className="offered" />
          <Melds table={table} seat={actor} viewer={actor} />
        </div>
      </TileMarks.Provider>
      <div className="breakdown">
        <ul className="items" aria-label={t("table.result.yaku")}>
          {score.yaku.map(({ id, han }, nth) => (
            <li key={id} style={cssVars({ "--nth": nth })}>
              <strong>{t(`yaku.${id}`)}</strong>
              {counted ? t("game.han", { count: han }) : t("game.limit.yakuman")}
            </li>
          ))}
        </ul>
        {counted && <FuBreakdown table={table} rules={rules} win={win} />}
      </div>
      <div className="row spread">
        <span className="row shown-indicators">
          {table.indicators.length > 0 && <span className="caption">{t("table.indicators")}</span>}
          <TileRow tiles={table.indicators} />
          {ura.length > 0 && <span className="caption">{t("table.result.ura")}</span>}
          <TileRow tiles={ura} />
        </span>
        <p className="worth">
          {counted && <span>{`${t("game.han", { count: score.han })} ${t("game.fu", { count: score.fu })}`}</span>}
          {limit && <em>{limit}</em>}
          <strong>{formatPoints(win.points)}</strong>
        </p>
      </div>
      {pao !== null && <p className="muted">{t("table.result.pao", { name: names[pao] })}</p>}
    </article>
  );
}
