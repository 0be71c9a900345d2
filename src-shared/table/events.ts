/**
 * Everything that happens in a game, in Tenhou's order. Types and fields have their MJAI names where MJAI has one, so
 * `tsumo` is a draw and `hora` is a win. Tiles are numbers (see `tiles/tile.ts`), and arrays run by seat.
 */
import type { Score } from "../scoring/score";
import type { Tile } from "../tiles/tile";

/** Where a game stands between rounds. */
export interface RoundStart {
  /** The round wind, from 0 for East. */
  wind: number;
  dealer: number;
  honba: number;
  sticks: number;
  scores: number[];
}

export interface StartKyoku extends RoundStart {
  type: "start_kyoku";
  hands: Tile[][];
  /** Null under rules without dora. */
  indicator: Tile | null;
  /** Draws in the live wall. */
  live: number;
}

export interface Tsumo {
  type: "tsumo";
  actor: number;
  pai: Tile;
}

export interface Dahai {
  type: "dahai";
  actor: number;
  pai: Tile;
  tsumogiri: boolean;
}

export interface Call {
  type: "chi" | "pon" | "daiminkan";
  actor: number;
  target: number;
  pai: Tile;
  consumed: readonly Tile[];
}

/** For an ankan, `consumed` is all four tiles and `pai` the last of them. For a kakan, it is the pon that `pai` joins. */
export interface OwnKan {
  type: "ankan" | "kakan";
  actor: number;
  pai: Tile;
  consumed: readonly Tile[];
}

export interface Kita {
  type: "kita";
  actor: number;
  pai: Tile;
}

export interface Dora {
  type: "dora";
  indicator: Tile;
}

export interface Reach {
  type: "reach";
  actor: number;
}

export interface ReachAccepted {
  type: "reach_accepted";
  actor: number;
  cost: number;
}

export interface Hora {
  type: "hora";
  actor: number;
  /** The discarder, or the winner after a self-draw. */
  target: number;
  pai: Tile;
  /** The concealed tiles, without the winning one. */
  hand: Tile[];
  /** Empty unless the winner is in riichi. */
  ura: Tile[];
  score: Score;
  /** What the hand itself earns, without honba and sticks. */
  points: number;
  /** The liable seat. */
  pao: number | null;
  /** With honba and sticks. */
  deltas: number[];
}

/** Abortive draws, by their names in the RiichiLab protocol. */
const ABORT_REASONS = ["kyushu_kyuhai", "sufuurenta", "suukansansen", "suucha_riichi", "sanchaho"] as const;
export type AbortReason = (typeof ABORT_REASONS)[number];

/** `bust` is a riichi stick that put a score out of range, under rules that end the game at once. */
export const DRAW_REASONS = ["exhaustive_draw", "nagashimangan", ...ABORT_REASONS, "chombo", "bust"] as const;

export interface Ryukyoku {
  type: "ryukyoku";
  reason: (typeof DRAW_REASONS)[number];
  /** Who declared nine terminals, committed the chombo or went bust. */
  actor: number | null;
  /** The hands that are shown. When the wall runs out, these are the ones that are tenpai. */
  hands: (Tile[] | null)[];
  deltas: number[];
}

export interface EndKyoku {
  type: "end_kyoku";
}

export interface EndGame {
  type: "end_game";
  /** With any leftover sticks handed out. */
  scores: number[];
  /** Placements from 1. Equal under rules that share a tie. */
  ranks: number[];
  /** In thousands of points, with uma and oka. */
  results: number[];
}

/** A move whose tile other seats may be able to claim. */
export type Offer = Dahai | OwnKan | Kita;
export type RoundResult = Hora | Ryukyoku;

export type GameEvent =
  | StartKyoku
  | Tsumo
  | Offer
  | Call
  | Dora
  | Reach
  | ReachAccepted
  | RoundResult
  | EndKyoku
  | EndGame;

export function isOffer(event: GameEvent): event is Offer {
  return event.type === "dahai" || event.type === "kakan" || event.type === "ankan" || event.type === "kita";
}
