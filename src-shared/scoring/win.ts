import type { Hand } from "../hand/hand";
import type { Meld } from "../hand/meld";
import type { Kind, Tile } from "../tiles/tile";

/** A hand at the moment that it is won, with everything that bears on its value. */
export interface Win {
  /** The concealed tiles, without the winning one. */
  hand: Hand;
  melds: readonly Meld[];
  tile: Tile;
  tsumo: boolean;
  /** From 0 for East. */
  seatWind: number;
  roundWind: number;
  riichi: boolean;
  doubleRiichi: boolean;
  ippatsu: boolean;
  rinshan: boolean;
  chankan: boolean;
  /** The last draw of the live wall, or the last discard. */
  lastTile: boolean;
  /** Before the winner's first discard, with no call made. */
  firstTurn: boolean;
  /** The kinds that count, not their indicators. */
  dora: readonly Kind[];
  ura: readonly Kind[];
  kita: number;
}

/** The options that scoring reads. The full `Rules` satisfy it; `allowed_yaku` names ids from `yaku.ts`. */
export interface ScoringRules {
  readonly players: number;
  readonly min_han: number;
  readonly allowed_yaku: "all" | readonly string[];
  readonly kuitan: boolean;
  readonly renhou: "none" | "mangan" | "yakuman";
  readonly kiriage: boolean;
  readonly limit_hands: boolean;
  readonly kazoe_yakuman: boolean;
  readonly double_yakuman: boolean;
  readonly multiple_yakuman: boolean;
  readonly double_wind_fu: number;
  readonly tsumo_loss: boolean;
}
