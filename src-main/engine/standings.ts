import type { Rules } from "../../src-shared/rules/schema";
import type { EndGame } from "../../src-shared/table/events";
import { type TableState, seatsByRank } from "../../src-shared/table/state";

/** The places, from 0, that a seat holds: several if it shares a tie. */
function placesOf(seat: number, scores: readonly number[], rules: Rules): number[] {
  return seatsByRank(scores).flatMap((other, place) =>
    other === seat || (rules.ties === "share" && scores[other] === scores[seat]) ? [place] : [],
  );
}

/** Seats that share first place split the sticks in hundreds, and the earliest takes what does not divide. */
function withLeftoverSticks({ scores, sticks }: TableState, rules: Rules): number[] {
  const final = scores.slice();
  if (rules.leftover_sticks === "nobody") return final;
  const ranked = seatsByRank(scores);
  const leaders = ranked.slice(0, placesOf(ranked[0], scores, rules).length);
  const pot = sticks * rules.riichi_stick;
  const share = Math.floor(pot / leaders.length / 100) * 100;
  for (const seat of leaders) final[seat] += share;
  final[leaders[0]] += pot - share * leaders.length;
  return final;
}

export function standings(table: TableState, rules: Rules): EndGame {
  const scores = withLeftoverSticks(table, rules);
  const oka = (rules.return_points - rules.start_points) * rules.players;
  const places = scores.map((_, seat) => placesOf(seat, table.scores, rules));
  const results = scores.map((score, seat) => {
    const bonus = places[seat].reduce((sum, place) => sum + rules.uma[place] * 1000 + (place === 0 ? oka : 0), 0);
    return Math.round(score - rules.return_points + bonus / places[seat].length) / 1000;
  });
  return { type: "end_game", scores, ranks: places.map(([best]) => best + 1), results };
}
