/** A game as an outside file tells it. Whatever a format may leave out is optional; the engine supplies the rest. */
import type { RuleChoice } from "../../src-shared/rules/resolve";
import type { ScoredYaku } from "../../src-shared/scoring/score";
import type { Call, Dora, GameEvent, Offer, Reach, RoundStart, Ryukyoku, Tsumo } from "../../src-shared/table/events";
import { HIDDEN, type Tile } from "../../src-shared/tiles/tile";

export type Move = Tsumo | Offer | Call | Reach;

const MOVE_TYPES = new Set(["tsumo", "dahai", "chi", "pon", "daiminkan", "ankan", "kakan", "kita", "reach"]);

export const isMove = (event: GameEvent): event is Move => MOVE_TYPES.has(event.type);

export interface LoggedWin {
  type: "hora";
  actor: number;
  target: number;
  /** With honba and sticks won, and without the stick paid for riichi. */
  deltas?: number[];
  pai?: Tile;
  /** In order, without the winning tile. */
  hand?: Tile[];
  /** Where a format counts pulled Norths as dora, so does this list. */
  yaku?: ScoredYaku[];
  han?: number;
  fu?: number;
  points?: number;
  pao?: number | null;
}

export interface LoggedDraw {
  type: "ryukyoku";
  reason?: Ryukyoku["reason"];
  actor?: number | null;
  /** By seat, when the wall ran out. */
  tenpai?: boolean[];
  /** Those that were shown. */
  hands?: (Tile[] | null)[];
  deltas?: number[];
}

export type LoggedResult = LoggedWin | LoggedDraw;

export interface LoggedRound {
  start: RoundStart;
  hands: Tile[][];
  indicators: Tile[];
  ura: Tile[];
  /** With `dora` events only if the format says when each indicator was turned. */
  moves: (Move | Dora)[];
  /** Empty if the log stops first. Several winners are in turn order from the discarder. */
  results: LoggedResult[];
}

export const hidesTiles = ({ hands, indicators, moves }: LoggedRound): boolean =>
  [...hands, indicators].some((tiles) => tiles.includes(HIDDEN)) ||
  moves.some((move) => move.type === "tsumo" && move.pai === HIDDEN);

export const comesAfter = (later: RoundStart, earlier: RoundStart): boolean =>
  (later.wind - earlier.wind || later.dealer - earlier.dealer || later.honba - earlier.honba) > 0;

export interface LoggedFinal {
  scores?: number[];
  /** In thousands, with uma and oka. */
  results?: number[];
  /** Whether `results` must follow the uma of the log's rules. */
  umaKnown?: boolean;
}

export interface GameLog extends RuleChoice {
  /** By seat. */
  names: string[];
  rounds: LoggedRound[];
  /** Null unless the log says that the game ended. */
  final: LoggedFinal | null;
  /** Whether rounds may have been left out, as they are from a log that is made to ask about a few. */
  mayHaveGaps: boolean;
  /** What its reader has to say about the file. */
  notes: string[];
}
