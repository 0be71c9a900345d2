/** What the table says about a win: the link between `TableState` and scoring. */
import { type Hand, copyHand, removeTile } from "../hand/hand";
import type { Rules } from "../rules/schema";
import { tileSet } from "../rules/wall";
import { type Score, scoreWin } from "../scoring/score";
import type { Win } from "../scoring/win";
import { type Kind, type Tile, kindOf } from "../tiles/tile";
import { type TableState, isFirstTurn, seatWind } from "./state";

export function doraKinds(indicators: readonly Tile[], rules: Rules): Kind[] {
  const { doraOf } = tileSet(rules);
  return indicators.map((indicator) => doraOf[kindOf(indicator)]);
}

/** The seat's win with this hand and tile at some ordinary moment, with none of the lucky yaku. */
export function plainWin(table: TableState, rules: Rules, seat: number, hand: Hand, tile: Tile, tsumo: boolean): Win {
  const player = table.players[seat];
  return {
    hand,
    melds: player.melds,
    tile,
    tsumo,
    seatWind: seatWind(table, seat),
    roundWind: table.wind,
    riichi: player.riichi !== "none",
    doubleRiichi: player.doubleRiichi,
    ippatsu: false,
    rinshan: false,
    chankan: false,
    lastTile: false,
    firstTurn: false,
    dora: doraKinds(table.indicators, rules),
    ura: [],
    kita: player.kita,
  };
}

export function scoreWait(
  table: TableState,
  rules: Rules,
  seat: number,
  hand: Hand,
  tile: Tile,
  tsumo: boolean,
): Score | null {
  return scoreWin(plainWin(table, rules, seat, hand, tile, tsumo), rules);
}

/** The seat's win on the tile on offer or, with none on offer, on the tile that it has drawn. */
export function currentWin(table: TableState, rules: Rules, seat: number, tile: Tile): Win {
  const { offer } = table;
  const player = table.players[seat];
  const hand = offer ? player.hand : copyHand(player.hand);
  if (!offer) removeTile(hand, tile);
  const win = plainWin(table, rules, seat, hand, tile, !offer);
  win.ippatsu = player.ippatsu;
  win.rinshan = !offer && table.rinshan;
  win.chankan = offer?.type === "kakan" || offer?.type === "ankan";
  win.lastTile = table.live === 0;
  win.firstTurn = isFirstTurn(table, seat) && (!offer || offer.type === "dahai");
  return win;
}
