import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Meld } from "../../src-shared/hand/meld";
import type { TableState } from "../../src-shared/table/state";
import { HIDDEN, NORTH, sortTiles, tileOf } from "../../src-shared/tiles/tile";
import { sideOf } from "./seating";
import { TileRow, TileView, keyed } from "./tile";

/** `source` is the discarder's side as the owner sees it: 1 on the right, 2 across, 3 on the left. */
function MeldView({ meld, source }: { meld: Meld; source: number }): ReactElement {
  // A red five sorts last, and must be one of the two that show.
  if (meld.type === "ankan") return <TileRow tiles={[HIDDEN, ...sortTiles(meld.tiles).slice(2), HIDDEN]} />;
  const [called, ...own] = meld.tiles;
  const added = meld.type === "kakan" ? own.splice(-1) : [];
  const before = source === 1 ? own.length : 3 - source;
  return (
    <span className="tiles">
      <TileRow tiles={own.slice(0, before)} />
      <span>
        {keyed([...added, called]).map(({ key, tile }) => (
          <TileView key={key} tile={tile} sideways />
        ))}
      </span>
      <TileRow tiles={own.slice(before)} />
    </span>
  );
}

/** A seat's pulled Norths and melds, from the right in the order that they were made. */
export function Melds({ table, seat, viewer }: { table: TableState; seat: number; viewer: number }): ReactElement {
  const { t } = useTranslation();
  const { melds, kita } = table.players[seat];
  const side = (other: number): number => sideOf(other, viewer, table.players.length);
  return (
    <span className="melds">
      {kita > 0 && (
        <span className="kita" role="img" aria-label={t("table.kita", { count: kita })}>
          <TileView tile={tileOf(NORTH)} />
          <b>×{kita}</b>
        </span>
      )}
      {melds.map((meld, nth) => (
        <span key={`${nth}/${meld.kind}`} className="meld" role="group" aria-label={t(`table.meld.${meld.type}`)}>
          <MeldView meld={meld} source={(side(meld.from) - side(seat) + 4) % 4} />
        </span>
      ))}
    </span>
  );
}

/** The room that a seat's hand, melds and Norths take in one row, in tile widths. */
export function rowLength({ players }: TableState, seat: number): number {
  const { melds, kita } = players[seat];
  const concealed = 14.8 - 3 * melds.length;
  return melds.reduce(
    (sum, { type }) => sum + (type === "daiminkan" || type === "ankan" ? 4.6 : 3.6),
    concealed + (kita > 0 ? 1.2 : 0),
  );
}
