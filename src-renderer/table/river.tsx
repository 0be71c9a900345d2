import clsx from "clsx";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Discard, TableState } from "../../src-shared/table/state";
import { cssVars } from "../ui/style";
import { TileView } from "./tile";

interface Laid extends Discard {
  nth: number;
}

/** Called tiles have left the river. If the riichi tile is one of them, the next discard lies sideways in its place. */
function layOut(river: readonly Discard[]): Laid[] {
  const declared = river.findIndex(({ riichi }) => riichi);
  const sideways = declared < 0 ? -1 : river.findIndex(({ called }, nth) => nth >= declared && !called);
  return river.map((discard, nth) => ({ ...discard, nth, riichi: nth === sideways })).filter(({ called }) => !called);
}

export function River({ table, seat, name }: { table: TableState; seat: number; name: string }): ReactElement {
  const { t } = useTranslation();
  const { river } = table.players[seat];
  const laid = layOut(river);
  const perRow = table.players.length === 2 ? 16 : 6;
  // As at a real table, the third row runs on.
  const rows = { first: laid.slice(0, perRow), second: laid.slice(perRow, perRow * 2), third: laid.slice(perRow * 2) };
  const offered = table.offer?.type === "dahai" && table.offer.actor === seat ? river.length - 1 : -1;
  return (
    <div
      className="river"
      role="group"
      aria-label={t("table.river", { name })}
      style={cssVars({ "--per-row": perRow })}
    >
      {Object.entries(rows).map(([row, discards]) => (
        <div key={row} style={cssVars({ "--length": discards.length + 0.4 })}>
          {discards.map(({ nth, tile, tsumogiri, riichi }) => (
            <span key={nth} className={clsx({ latest: nth === river.length - 1 })}>
              <TileView tile={tile} sideways={riichi} className={clsx({ dim: tsumogiri, offered: nth === offered })} />
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}
