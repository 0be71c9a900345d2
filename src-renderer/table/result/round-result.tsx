import type { ReactElement, ReactNode } from "react";
import { type TableState, seatWind } from "../../../src-shared/table/state";
import { formatChange, toneOf } from "../../ui/format";
import type { TableProps } from "../table";
import { roundName, windMark } from "../words";
import { CountUp } from "./count-up";
import { DrawView } from "./draw";
import { PANEL_DELAY_MS, Panel } from "./panel";
import { WinView } from "./win";

type ResultProps = Pick<TableProps, "table" | "rules" | "names" | "viewer"> & { actions?: ReactNode };

const changeOf = ({ results }: TableState, seat: number): number =>
  results.reduce((sum, { deltas }) => sum + deltas[seat], 0);

/** How the round ended, for a table that has results. It goes among the children of `Table`. */
export function RoundResult({ table, rules, names, viewer, actions }: ResultProps): ReactElement {
  const seats = table.scores.map((score, seat) => ({ seat, score, change: changeOf(table, seat) }));
  return (
    <Panel title={roundName(table, true)} delayMs={PANEL_DELAY_MS} actions={actions}>
      {table.results.map((result) =>
        result.type === "hora" ? (
          <WinView key={result.actor} table={table} rules={rules} win={result} names={names} />
        ) : (
          <DrawView key={result.reason} draw={result} names={names} />
        ),
      )}
      <ul className="changes">
        {seats.map(({ seat, score, change }) => (
          <li key={seat} aria-current={seat === viewer}>
            <span className="clip muted">{`${windMark(seatWind(table, seat))} · ${names[seat]}`}</span>
            <strong>
              <CountUp from={score - change} to={score} />
            </strong>
            <span className={toneOf(change)}>{formatChange(change)}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
