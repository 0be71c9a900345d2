/** What `tenbou arena` and `/api/arena` take and give. */
import { z } from "zod";
import { PRESET_NAMES } from "../rules/presets";
import { rulesSchema } from "../rules/schema";
import { MAX_ARENA_GAMES, MAX_SEED_LENGTH } from "./arena-limits";

/** The body of `POST /api/arena`. */
export const arenaRequestSchema = z.object({
  preset: z.enum(PRESET_NAMES),
  length: rulesSchema.shape.length.optional(),
  seats: z.array(z.string().min(1).max(1000)).max(16),
  games: z.number().int().min(1).max(MAX_ARENA_GAMES),
  seed: z.string().min(1).max(MAX_SEED_LENGTH),
});
export type ArenaRequest = z.infer<typeof arenaRequestSchema>;

/** Everything that decides a run's result. `seats` names the entrants, who change places from game to game. */
export const arenaPlanSchema = arenaRequestSchema.omit({ length: true }).extend({
  rules: rulesSchema,
  /** Names the code that plays. Games by different versions are never counted together. */
  version: z.string(),
});
export type ArenaPlan = z.infer<typeof arenaPlanSchema>;

/** Low, then high. */
export type Interval = [number, number];

/** Rates are shares of rounds. */
export interface SeatReport {
  name: string;
  avg_placement: number;
  ci95: Interval;
  /** How many games ended in each place, from first. */
  placements: number[];
  avg_score: number;
  win_rate: number;
  deal_in_rate: number;
  riichi_rate: number;
  call_rate: number;
  chombo: number;
}

/** Two players, each over all the seats that it took. `better` has the lower average placement. */
export interface Comparison {
  better: string;
  worse: string;
  difference: number;
  ci95: Interval;
  significant: boolean;
}

/** It counts whole duplicate sets only, and has no seats until there is one. */
export interface ArenaReport {
  games: number;
  sets: number;
  rounds: number;
  seats: SeatReport[];
  comparisons: Comparison[];
}

/** The estimates after the first `games` games, for each different name among the seats. */
export interface TrendPoint {
  games: number;
  players: { avg_placement: number; ci95: Interval }[];
}

export interface ArenaRunSummary {
  id: string;
  plan: ArenaPlan;
  played: number;
  status: "running" | "stopped" | "finished";
  /** ISO 8601. */
  updated_at: string;
}

export interface ArenaRun extends ArenaRunSummary {
  report: ArenaReport;
  trend: TrendPoint[];
  /** Why the run stopped, if nobody asked it to. */
  failure: string | null;
}

/** Places and scores are in the order of the plan's seats. */
export interface ArenaGameSummary {
  game: number;
  places: number[];
  scores: number[];
}

export interface ArenaOverview {
  /** The seats that the app can offer. */
  seats: string[];
  runs: ArenaRunSummary[];
}
