import { type ReactElement, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { formatPoints } from "../../src-shared/i18n/format";
import type { LabRow } from "../../src-shared/protocol/lab";
import { formatDuration } from "./words";

export const isChombo = ({ status }: LabRow): boolean => status === "rejected" || status === "unparseable";

function figuresOf(
  rows: readonly LabRow[],
): Record<"requests" | "median" | "p95" | "p99" | "slowest" | "chombo", string> {
  const times: number[] = [];
  let chombo = 0;
  for (const row of rows) {
    if (row.status !== "stale") times.push(row.elapsed_ms);
    if (isChombo(row)) chombo++;
  }
  const sorted = new Uint32Array(times).sort();
  const at = (share: number): string =>
    times.length > 0 ? formatDuration(sorted[Math.ceil(share * times.length) - 1]) : "–";
  return {
    requests: formatPoints(times.length),
    median: at(0.5),
    p95: at(0.95),
    p99: at(0.99),
    slowest: at(1),
    chombo: formatPoints(chombo),
  };
}

export function Figures({ rows }: { rows: readonly LabRow[] }): ReactElement {
  const { t } = useTranslation();
  const figures = useMemo(() => figuresOf(rows), [rows]);
  return (
    <dl className="lab-figures">
      {(Object.keys(figures) as (keyof typeof figures)[]).map((name) => (
        <div key={name} className="card">
          <dt className="caption">{t(`lab.figures.${name}`)}</dt>
          <dd>{figures[name]}</dd>
        </div>
      ))}
    </dl>
  );
}
