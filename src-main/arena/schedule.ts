/**
 * Duplicate games. A *set* is one series of walls, played once for each seat with the entrants moved on by one place
 * each time, so that everyone is dealt everyone's tiles. Games are numbered from 0, set by set.
 */
import { createHash } from "node:crypto";
import type { ArenaPlan } from "../../src-shared/protocol/arena";

/** Part `index` of `count`. It is taken modulo the count, so that shards may be numbered from 0 or from 1. */
export interface Shard {
  index: number;
  count: number;
}

export const WHOLE_RUN: Shard = { index: 0, count: 1 };

export const setOf = ({ seats }: ArenaPlan, game: number): number => Math.floor(game / seats.length);

export function wallSeed(plan: ArenaPlan, game: number): string {
  return createHash("sha256")
    .update(`arena:${plan.seed}:${setOf(plan, game)}`)
    .digest("hex");
}

/** Where the plan's nth entrant sits. */
export const seatOf = ({ seats }: ArenaPlan, game: number, entrant: number): number => (entrant + game) % seats.length;

/** The entrants' names by seat. */
export function seating(plan: ArenaPlan, game: number): string[] {
  const names = plan.seats.slice();
  plan.seats.forEach((name, entrant) => {
    names[seatOf(plan, game, entrant)] = name;
  });
  return names;
}

/** A shard holds whole sets, so its own report is a fair one. */
export function gamesOf(plan: ArenaPlan, { index, count }: Shard): number[] {
  return Array.from({ length: plan.games }, (_, game) => game).filter(
    (game) => setOf(plan, game) % count === index % count,
  );
}
