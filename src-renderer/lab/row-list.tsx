import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactElement, memo, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { roundName } from "../../src-shared/i18n/round-name";
import type { LabRow } from "../../src-shared/protocol/lab";
import { cssVars } from "../ui/style";
import { Move, Status } from "./parts";
import { formatMs } from "./words";

const ROW_HEIGHT = 38;
const COLUMNS = ["request", "round", "status", "action", "elapsed", "bank"] as const;
const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

const Cells = memo(({ row }: { row: LabRow }) => {
  const { request_id, round, status, action, elapsed_ms, bank_consumed_ms: used, bank_ms } = row;
  return (
    <>
      <span>{request_id}</span>
      <span className="muted clip">{roundName(round)}</span>
      <Status status={status} />
      <span>{action && <Move action={action} />}</span>
      <span>{formatMs(elapsed_ms)}</span>
      {used > 0 ? (
        <span className="bank" style={cssVars({ "--used": used / (used + bank_ms) })}>
          {formatMs(used)}
        </span>
      ) : (
        <span className="muted">0</span>
      )}
    </>
  );
});

interface RowListProps {
  /** Oldest first. They are shown the other way up. */
  rows: readonly LabRow[];
  chosen: LabRow | null;
  onChoose(row: LabRow): void;
  whenEmpty: string;
}

/** Only the rows in view exist in the page. */
export function RowList({ rows, chosen, onChoose, whenEmpty }: RowListProps): ReactElement {
  const { t } = useTranslation();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });

  // New rows must not push away the ones that somebody has scrolled to.
  const newest = useRef<LabRow>();
  useLayoutEffect(() => {
    const before = newest.current ? rows.lastIndexOf(newest.current) : -1;
    if (before >= 0 && scroller.current?.scrollTop)
      scroller.current.scrollTop += (rows.length - 1 - before) * ROW_HEIGHT;
    newest.current = rows.at(-1);
  }, [rows]);

  function step(event: KeyboardEvent): void {
    const next = chosen && event.key in STEPS ? rows.lastIndexOf(chosen) + STEPS[event.key] : -1;
    if (!(next in rows)) return;
    event.preventDefault();
    onChoose(rows[next]);
    scroller.current?.focus();
    list.scrollToIndex(rows.length - 1 - next);
  }

  return (
    <section className="card lab-rows" aria-label={t("lab.log.title")}>
      <header className="muted">
        {COLUMNS.map((column) => (
          <span key={column}>{t(`lab.log.columns.${column}`)}</span>
        ))}
      </header>
      <div ref={scroller} tabIndex={-1} onKeyDown={step}>
        {rows.length === 0 && <p className="muted">{whenEmpty}</p>}
        <div style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = rows[rows.length - 1 - index];
            return (
              <button
                key={row.row}
                type="button"
                aria-current={row === chosen}
                style={{ top: start, height: ROW_HEIGHT }}
                onClick={() => onChoose(row)}
              >
                <Cells row={row} />
              </button>
            );
          })}
        </div>
      </div>
    </section>
  );
}
