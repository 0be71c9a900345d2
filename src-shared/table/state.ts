import { type Hand, handOf } from "../hand/hand";
import type { Meld } from "../hand/meld";
import type { Kind, Tile } from "../tiles/tile";
import type { EndGame, Offer, RoundResult, RoundStart } from "./events";

export interface Discard {
  tile: Tile;
  tsumogiri: boolean;
  /** The tile that declared riichi. */
  riichi: boolean;
  /** It stays in the river's list, for furiten, but lies in a meld. */
  called: boolean;
}

export interface PlayerState {
  /** Includes the drawn tile. */
  hand: Hand;
  melds: Meld[];
  river: Discard[];
  /** Norths set aside. */
  kita: number;
  /** `declared` lasts from the announcement until the discard has passed and the stick is paid. */
  riichi: "none" | "declared" | "accepted";
  doubleRiichi: boolean;
  ippatsu: boolean;
  /** What others let go since this seat's last discard, or since its riichi. It cannot ron while it waits on any. */
  passed: Kind[];
  /** The seat that fed this one's latest kan, if that was a daiminkan. */
  kanFeeder: number | null;
}

/** A table as one viewer knows it: plain data, changed only by `apply`. */
export interface TableState extends RoundStart {
  players: PlayerState[];
  indicators: Tile[];
  /** Draws left in the live wall. */
  live: number;
  /** The seat that moved last. */
  turn: number;
  /** The tile that `turn` has just drawn and still holds; null after a call or a discard. */
  drawn: Tile | null;
  /** Whether the latest draw was a replacement tile. */
  rinshan: boolean;
  /** The move whose tile can be claimed now. */
  offer: Offer | null;
  /** No call, kan or kita has been completed in this round. */
  uninterrupted: boolean;
  kans: number;
  /** Empty until the round ends; more than one after a multiple ron. */
  results: RoundResult[];
  final: EndGame | null;
}

export function playerWith(tiles: readonly Tile[]): PlayerState {
  return {
    hand: handOf(tiles),
    melds: [],
    river: [],
    kita: 0,
    riichi: "none",
    doubleRiichi: false,
    ippatsu: false,
    passed: [],
    kanFeeder: null,
  };
}

/** The table before the first deal. */
export function emptyTable(scores: readonly number[]): TableState {
  return {
    wind: 0,
    dealer: 0,
    honba: 0,
    sticks: 0,
    scores: scores.slice(),
    players: scores.map(() => playerWith([])),
    indicators: [],
    live: 0,
    turn: 0,
    drawn: null,
    rinshan: false,
    offer: null,
    uninterrupted: true,
    kans: 0,
    results: [],
    final: null,
  };
}

/** The seat that plays this many turns later. */
export function seatAfter(table: RoundStart, seat: number, turns = 1): number {
  return (seat + turns) % table.scores.length;
}

/** From 0 for the dealer, who is East. */
export function seatWind(table: RoundStart, seat: number): number {
  return seatAfter(table, seat, table.scores.length - table.dealer);
}

/** The seat has not discarded yet and nobody has called. */
export function isFirstTurn(table: TableState, seat: number): boolean {
  return table.uninterrupted && table.players[seat].river.length === 0;
}

/** Seats from first place to last. Equal scores go by seating, from the first dealer. */
export function seatsByRank(scores: readonly number[]): number[] {
  return scores.map((_, seat) => seat).sort((a, b) => scores[b] - scores[a] || a - b);
}
