/** A game as an outside file tells it. Whatever a format may leave out is optional; the engine supplies the rest. */
import type { RuleChoice } from "../../src-shared/rules/resolve";
import type { ScoredYaku } from "../../src-shared/scoring/score";
import type { Call, Dora, GameEvent, Offer, Reach, RoundStart, Ryukyoku, Tsumo } from "../../src-shared/table/events";
import type { Tile } from "../../src-shared/tiles/tile";

export type Move = Tsumo | Offer | Call | Reach;

export const isMove = (event: GameEvent): event is Move =>
  "actor" in event && event.type !== "hora" && event.type !== "ryukyoku" && event.type !== "reach_accepted";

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

export interface LoggedFinal {
  scores: number[];
  /** In thousands, with uma and oka. */
  results?: number[];
  /** What `results` are rounded to, or null if they follow an uma that the rules do not describe. */
  precision?: number | null;
}

export interface GameLog extends RuleChoice {
  /** By seat. */
  names: string[];
  rounds: LoggedRound[];
  final: LoggedFinal | null;
}
