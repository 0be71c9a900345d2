import { type ReactElement, type WheelEvent, useMemo, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Replay } from "../../src-shared/protocol/replays";
import { mask } from "../../src-shared/table/mask";
import type { TableState } from "../../src-shared/table/state";
import { tileOf } from "../../src-shared/tiles/tile";
import { type Outlook, outlookOf } from "../game/outlook";
import { Waits } from "../game/waits";
import { FinalStandings } from "../table/result/final-standings";
import { RoundResult } from "../table/result/round-result";
import { Table } from "../table/table";
import { TileRow } from "../table/tile";
import type { Playhead } from "./playhead";

/** One notch of a wheel is more than this, and a touchpad adds up to it. */
const WHEEL_PIXELS = 40;

interface ReplayTableProps {
  replay: Replay;
  playhead: Playhead;
  table: TableState;
  names: readonly string[];
}

export function ReplayTable({ replay, playhead, table, names }: ReplayTableProps): ReactElement {
  const { t } = useTranslation();
  const { rules, events, you } = replay;
  const { position, seat: viewer, seek, next } = playhead;
  const latest = useMemo(() => [mask(events[position], viewer)], [events, position, viewer]);
  const view = { table, rules, viewer, names };

  const turned = useRef(0);
  const onWheel = ({ deltaY, deltaMode, ctrlKey, target }: WheelEvent): void => {
    const result = (target as Element).closest(".result-body");
    if (ctrlKey || (result && result.scrollHeight > result.clientHeight)) return;
    turned.current += deltaMode === 0 ? deltaY : deltaY * WHEEL_PIXELS;
    if (Math.abs(turned.current) < WHEEL_PIXELS) return;
    seek(next("step", turned.current < 0));
    turned.current = 0;
  };

  const outlooks = table.players.map(({ hand }, seat): Outlook | null =>
    hand.hidden > 0 ? null : outlookOf(table, rules, seat, table.turn === seat ? table.drawn : null),
  );
  const details = [...outlooks.entries()].map(
    ([seat, outlook]) =>
      outlook &&
      seat !== viewer && (
        <span key={seat} className="plate-waits" role="group" aria-label={t("table.waits.title")}>
          <TileRow tiles={outlook.waits.map(({ kind }) => tileOf(kind))} />
          {outlook.furiten && <span className="loss">{t("table.waits.furiten")}</span>}
        </span>
      ),
  );
  const own = outlooks[viewer];
  return (
    <div className="stage" onWheel={onWheel}>
      <Table
        {...view}
        events={latest}
        details={details}
        prompt={<div>{own && <Waits outlook={own} minHan={rules.min_han} />}</div>}
      >
        {table.final ? (
          <FinalStandings final={table.final} names={names} you={you} />
        ) : (
          table.results.length > 0 && <RoundResult {...view} />
        )}
      </Table>
    </div>
  );
}
