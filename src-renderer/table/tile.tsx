import clsx from "clsx";
import { type ReactElement, createContext, memo, useContext } from "react";
import { useTranslation } from "react-i18next";
import { tileLabel } from "../../src-shared/tiles/label";
import { tileName } from "../../src-shared/tiles/notation";
import { HIDDEN, type Kind, type Tile, isRed, kindOf } from "../../src-shared/tiles/tile";
import { useSettings } from "../ui/settings";
import { cssVars } from "../ui/style";
import { faceOf } from "./faces";
import { numeralOf } from "./words";
import "./tile.css";

/** The kinds that tiles below should show as dora, and the one whose copies they should point out. */
export const TileMarks = createContext<{ dora: readonly Kind[]; lit: Kind | null }>({ dora: [], lit: null });

interface TileProps {
  tile: Tile;
  sideways?: boolean;
  className?: string;
}

const Face = memo(({ tile, dora, lit, className }: TileProps & { dora: boolean; lit: boolean }) => {
  const { t } = useTranslation();
  const numerals = useSettings((settings) => settings.numerals);
  return (
    <span
      role="img"
      aria-label={dora ? t("table.tile.dora", { name: tileLabel(tile) }) : tileLabel(tile)}
      className={clsx("tile", { dora, lit }, className)}
      data-tile={tileName(tile)}
      data-numeral={numerals ? numeralOf(kindOf(tile)) : undefined}
      style={cssVars({ "--face": faceOf(tileName(tile)) })}
    />
  );
});

/** One tile, as wide as the `--tile` of the element that it is in. */
export function TileView({ tile, sideways, className }: TileProps): ReactElement {
  const { dora, lit } = useContext(TileMarks);
  if (tile === HIDDEN) return <span className={clsx("tile back", className)} />;
  const kind = kindOf(tile);
  const face = <Face tile={tile} dora={isRed(tile) || dora.includes(kind)} lit={kind === lit} className={className} />;
  return sideways ? <span className="sideways">{face}</span> : face;
}

/** Tiles with a key each: copies of a tile are told apart by their order. */
export function keyed(tiles: readonly Tile[]): { key: string; tile: Tile }[] {
  return tiles.map((tile, index) => ({
    tile,
    key: `${tile}/${tiles.slice(0, index).filter((other) => other === tile).length}`,
  }));
}

export function TileRow({ tiles, className }: { tiles: readonly Tile[]; className?: string }): ReactElement {
  return (
    <span className={clsx("tiles", className)}>
      {keyed(tiles).map(({ key, tile }) => (
        <TileView key={key} tile={tile} />
      ))}
    </span>
  );
}
