import { type ReactElement, type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import type { Rules } from "../../src-shared/rules/schema";
import type { GameEvent } from "../../src-shared/table/events";
import type { TableState } from "../../src-shared/table/state";
import { doraKinds } from "../../src-shared/table/win";
import { HIDDEN, type Kind } from "../../src-shared/tiles/tile";
import { cssVars } from "../ui/style";
import { Callout } from "./callout";
import { Centre } from "./centre";
import { HandRow } from "./hand-row";
import { Melds, rowLength } from "./melds";
import { River } from "./river";
import { SIDES, sideOf } from "./seating";
import { TileMarks, TileRow } from "./tile";
import { describeEvent } from "./words";
import "./table.css";
import "./centre.css";
import "./motion.css";

const INDICATORS = 5;
const NO_EVENTS: readonly GameEvent[] = [];

export interface TableProps {
  table: TableState;
  rules: Rules;
  /** By seat. */
  names: readonly string[];
  /** By seat, what to show under the name. */
  details?: readonly ReactNode[];
  /** The seat at the bottom. */
  viewer: number;
  /** What has just happened, to be announced. Each new array is announced once. */
  events?: readonly GameEvent[];
  /** The kind whose copies are pointed out. */
  lit?: Kind | null;
  /** Takes the place of the viewer's plain hand. */
  hand?: ReactNode;
  /** Shown just above that hand. */
  prompt?: ReactNode;
  /** Laid over the felt. */
  children?: ReactNode;
}

/** Draws a position, filling the element that it is in. It decides nothing. */
export function Table(props: TableProps): ReactElement {
  const { table, rules, names, details, viewer, events = NO_EVENTS, lit = null, hand, prompt, children } = props;
  const { t } = useTranslation();
  const { players, indicators } = table;
  const marks = useMemo(() => ({ dora: doraKinds(indicators, rules), lit }), [indicators, rules, lit]);
  const seats = players.map((_, seat) => ({ seat, side: SIDES[sideOf(seat, viewer, players.length)] }));
  return (
    <TileMarks.Provider value={marks}>
      <div className="table">
        <div className="felt">
          <div className="arena">
            <div className="board">
              <Centre table={table} viewer={viewer} />
              {seats.map(({ seat, side }) => (
                <div key={side} className={`side ${side}`}>
                  <River table={table} seat={seat} name={names[seat]} />
                  {seat !== viewer && (
                    <div
                      className="far-hand"
                      role="group"
                      aria-label={t("table.hand", { name: names[seat] })}
                      style={cssVars({ "--length": rowLength(table, seat) })}
                    >
                      <HandRow table={table} seat={seat} />
                      <Melds table={table} seat={seat} viewer={viewer} />
                    </div>
                  )}
                  <Callout events={events} seat={seat} />
                </div>
              ))}
              {seats.map(({ seat, side }) => (
                <div key={side} className={`plate ${side}`}>
                  <strong className="clip">{names[seat]}</strong>
                  {players[seat].riichi !== "none" && <em>{t("table.call.riichi")}</em>}
                  {details?.[seat]}
                </div>
              ))}
            </div>
            {indicators.length > 0 && (
              <div className="indicators" role="group" aria-label={t("table.indicators")}>
                <span className="caption">{t("table.indicators")}</span>
                <TileRow tiles={Array.from({ length: INDICATORS }, (_, nth) => indicators[nth] ?? HIDDEN)} />
              </div>
            )}
          </div>
          {prompt && <div className="prompt">{prompt}</div>}
          <div className="near-hand" role="group" aria-label={t("table.hand", { name: names[viewer] })}>
            {hand ?? <HandRow table={table} seat={viewer} />}
            <Melds table={table} seat={viewer} viewer={viewer} />
          </div>
          {children}
        </div>
        <p className="unseen" aria-live="polite">
          {events.flatMap((event) => describeEvent(event, names) ?? []).join(". ")}
        </p>
      </div>
    </TileMarks.Provider>
  );
}
