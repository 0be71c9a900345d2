import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { ClockSettings } from "../../src-shared/protocol/client";
import type { LabRow } from "../../src-shared/protocol/lab";
import { Card } from "./parts";
import { formatDuration, formatMs } from "./words";

const POINTS = 200;
const FEWEST_COLUMNS = 40;
const TICKS = [1, 10, 100];

interface TimePlotProps {
  rows: readonly LabRow[];
  clock: ClockSettings;
  chosen: LabRow | null;
  onChoose(row: LabRow): void;
}

/** On a logarithmic scale, since a millisecond and the deadline both matter. */
export function TimePlot({ rows, clock: { grace_ms, bank_ms }, chosen, onChoose }: TimePlotProps): ReactElement {
  const { t } = useTranslation();
  const latest = rows.slice(-POINTS);
  const deadline = grace_ms + bank_ms;
  const top = Math.max(deadline, 10, ...latest.map(({ elapsed_ms }) => elapsed_ms));
  const heightOf = (ms: number): string => `${100 - (100 * Math.log1p(ms)) / Math.log1p(top)}%`;
  const lines = [
    ...TICKS.filter((ms) => ms * 2 < grace_ms).map((ms) => ({ kind: "tick", ms, label: formatDuration(ms) })),
    { kind: "grace", ms: grace_ms, label: t("lab.plot.grace") },
    ...(bank_ms > 0 ? [{ kind: "deadline", ms: deadline, label: t("lab.plot.deadline") }] : []),
  ];
  return (
    <Card title={t("lab.plot.title")}>
      <svg className="lab-plot" role="img" aria-label={t("lab.plot.hint", { count: latest.length })}>
        {lines.map(({ kind, ms, label }) => (
          <g key={label} className={kind}>
            <line x1="0" x2="100%" y1={heightOf(ms)} y2={heightOf(ms)} />
            <text x="-8" y={heightOf(ms)}>
              {label}
            </text>
          </g>
        ))}
        {latest.map((row, nth) => (
          <circle
            key={row.row}
            className={row.status}
            cx={`${(100 * (nth + 0.5)) / Math.max(FEWEST_COLUMNS, latest.length)}%`}
            cy={heightOf(row.elapsed_ms)}
            r={row === chosen ? 6 : row.status === "accepted" ? 2.5 : 4}
            onPointerDown={() => onChoose(row)}
          >
            <title>{`${row.request_id}: ${formatMs(row.elapsed_ms)}`}</title>
          </circle>
        ))}
      </svg>
    </Card>
  );
}
