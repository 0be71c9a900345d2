import type { Losses } from "./review";

/** Statistics cover this many of a player's latest games. */
export const STATISTICS_GAMES = 2000;

export interface PlayedGame {
  id: string;
  seat: number;
  /** ISO 8601. */
  finished_at: string;
  rank: number;
  reviewed: boolean;
}

/** One player's complete games at tables of one size. Rates are shares of the rounds. */
export interface Statistics {
  players: number;
  /** From the oldest. */
  games: PlayedGame[];
  rounds: number;
  avg_placement: number;
  /** The number of games, from first place to last. */
  placements: number[];
  win_rate: number;
  deal_in_rate: number;
  riichi_rate: number;
  call_rate: number;
  /** Over the games that have been reviewed. */
  losses: Losses;
}
