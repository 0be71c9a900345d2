/** What a set of scores is worth, given how much of the game is left to change them. */
import type { Rules } from "../../src-shared/rules/schema";
import type { RoundStart } from "../../src-shared/table/events";
import { isInRange } from "../../src-shared/table/riichi";
import { seatAfter, seatWind, seatsByRank } from "../../src-shared/table/state";
import { type Facts, chanceOf, sumOf } from "./model";

/** The scheduled deals after the one being played. */
export function dealsAfter({ wind, dealer }: RoundStart, rules: Rules): number {
  const scheduled = { single: 1, east: rules.players, south: 2 * rules.players }[rules.length];
  return Math.max(0, scheduled - (wind * rules.players + dealer + 1));
}

/** For whether `seat` ends above `rival`, when this many deals are still to play, from `start.dealer` on. */
export function leadFacts(start: RoundStart, deals: number, seat: number, rival: number): Facts {
  const players = start.scores.length;
  const turnsAsDealer = (who: number): number => Math.ceil((deals - seatWind(start, who)) / players);
  const lead = (start.scores[seat] - start.scores[rival]) / 10_000;
  return {
    leadOverRootOfDeals: lead / Math.sqrt(deals),
    // Most rounds move few points, so near the end any lead at all is worth much.
    anyLeadOverDeals: Math.tanh(3 * lead) / deals,
    leadWithThreePlayers: players === 3 && lead / Math.sqrt(deals),
    extraTurnsAsDealer: (turnsAsDealer(seat) - turnsAsDealer(rival)) / Math.sqrt(deals),
  };
}

function dealsToPlay(table: RoundStart, rules: Rules, scores: readonly number[], repeats: boolean): number {
  if (rules.length === "single") return 0;
  if (rules.bust !== "never" && !scores.every((score) => isInRange(score, rules))) return 0;
  const scheduled = dealsAfter(table, rules);
  if (scheduled > 0) return scheduled + Number(repeats);
  const [leader] = seatsByRank(scores);
  if (rules.extension && scores[leader] < rules.goal_points) return 1;
  return Number(repeats && !(rules.agari_yame && leader === table.dealer));
}

/** How many opponents the seat can expect to end above, if this round leaves these scores. */
export function rivalsBeaten(
  table: RoundStart,
  rules: Rules,
  seat: number,
  scores: number[],
  repeats: boolean,
): number {
  const deals = dealsToPlay(table, rules, scores, repeats);
  if (deals === 0) return scores.length - 1 - seatsByRank(scores).indexOf(seat);
  const next = {
    wind: 0,
    honba: 0,
    sticks: 0,
    scores,
    dealer: repeats ? table.dealer : seatAfter(table, table.dealer),
  };
  return sumOf(scores, (_, rival) => (rival === seat ? 0 : chanceOf("placement", leadFacts(next, deals, seat, rival))));
}
