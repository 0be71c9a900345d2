/** Games of one set share their walls and are not independent, so every interval takes a whole set as one sample. */
import type { ArenaPlan, ArenaReport, Comparison, SeatReport, TrendPoint } from "../../src-shared/protocol/arena";
import { estimate, sum } from "./estimate";
import type { GameRecord, Tally } from "./record";
import { setOf } from "./schedule";

export type DuplicateSet = readonly GameRecord[];

/** A handful of sets can agree exactly by luck, which would give an interval of no width. */
const MIN_SETS_FOR_SIGNIFICANCE = 10;
const TREND_POINTS = 60;

/** In the order of the schedule, whatever order the games finished in. */
export function wholeSets(plan: ArenaPlan, records: Iterable<GameRecord>): DuplicateSet[] {
  const sets: GameRecord[][] = [];
  for (const record of records) {
    const set = setOf(plan, record.game);
    sets[set] ??= [];
    sets[set].push(record);
  }
  return sets.filter((set) => set.length === plan.seats.length);
}

const entrantsNamed = (seats: readonly string[], name: string): number[] =>
  seats.flatMap((other, entrant) => (other === name ? entrant : []));

/** For each set, the average place of these entrants. */
function setPlacements(sets: readonly DuplicateSet[], entrants: readonly number[]): number[] {
  return sets.map((set) => {
    const places = set.flatMap(({ tallies }) => entrants.map((entrant) => tallies[entrant].place));
    return sum(places) / places.length;
  });
}

function seatReport(
  seats: readonly string[],
  sets: readonly DuplicateSet[],
  entrant: number,
  rounds: number,
): SeatReport {
  const tallies = sets.flat().map((record) => record.tallies[entrant]);
  const total = (field: keyof Tally): number => sum(tallies.map((tally) => tally[field]));
  return {
    name: seats[entrant],
    avg_placement: total("place") / tallies.length,
    ci95: estimate(setPlacements(sets, [entrant]), [1, seats.length]).ci95,
    placements: seats.map((_, above) => tallies.filter(({ place }) => place === above + 1).length),
    avg_score: total("score") / tallies.length,
    win_rate: total("wins") / rounds,
    deal_in_rate: total("deal_ins") / rounds,
    riichi_rate: total("riichi") / rounds,
    call_rate: total("calls") / rounds,
    chombo: total("chombo"),
  };
}

/** Differences are taken within each set, where the luck of the walls cancels. */
function comparisons(seats: readonly string[], sets: readonly DuplicateSet[]): Comparison[] {
  const widest = seats.length - 1;
  const players = [...new Set(seats)]
    .map((name) => ({ name, placements: setPlacements(sets, entrantsNamed(seats, name)) }))
    .sort((a, b) => sum(a.placements) - sum(b.placements));
  return players.flatMap((better, rank) =>
    players.slice(rank + 1).map((worse) => {
      const gaps = worse.placements.map((placement, set) => placement - better.placements[set]);
      const { mean, ci95 } = estimate(gaps, [-widest, widest]);
      const significant = sets.length >= MIN_SETS_FOR_SIGNIFICANCE && ci95[0] > 0;
      return { better: better.name, worse: worse.name, difference: mean, ci95, significant };
    }),
  );
}

export function report(seats: readonly string[], sets: readonly DuplicateSet[]): ArenaReport {
  if (sets.length === 0) return { games: 0, sets: 0, rounds: 0, seats: [], comparisons: [] };
  const rounds = sum(sets.flat().map((record) => record.rounds));
  return {
    games: sets.length * seats.length,
    sets: sets.length,
    rounds,
    seats: seats.map((_, entrant) => seatReport(seats, sets, entrant, rounds)),
    comparisons: comparisons(seats, sets),
  };
}

/** How the estimates settled as sets were added. */
export function trend(seats: readonly string[], sets: readonly DuplicateSet[]): TrendPoint[] {
  const placements = [...new Set(seats)].map((name) => setPlacements(sets, entrantsNamed(seats, name)));
  const points = Math.min(TREND_POINTS, sets.length);
  return Array.from({ length: points }, (_, point) => {
    const counted = Math.round(((point + 1) * sets.length) / points);
    const players = placements.map((samples) => {
      const { mean, ci95 } = estimate(samples.slice(0, counted), [1, seats.length]);
      return { avg_placement: mean, ci95 };
    });
    return { games: counted * seats.length, players };
  });
}
