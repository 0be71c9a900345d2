/** From one round to the next: who deals, the honba, and when the game is over. */
import type { Rules } from "../../src-shared/rules/schema";
import type { RoundStart } from "../../src-shared/table/events";
import { isInRange } from "../../src-shared/table/riichi";
import { type TableState, seatAfter, seatsByRank } from "../../src-shared/table/state";

export function firstRound(rules: Rules): RoundStart {
  return {
    wind: 0,
    dealer: 0,
    honba: 0,
    sticks: 0,
    scores: Array.from({ length: rules.players }, () => rules.start_points),
  };
}

type Repeat = "win" | "tenpai" | "replay" | null;

/** Why the dealer keeps the deal, if they do. */
function repeatOf({ results, dealer }: TableState, rules: Rules): Repeat {
  const [result] = results;
  if (result.type === "hora")
    return rules.dealer_repeats_on_win && results.some(({ actor }) => actor === dealer) ? "win" : null;
  if (result.reason === "chombo") return "replay";
  if (result.reason !== "exhaustive_draw" && result.reason !== "nagashimangan")
    return rules.dealer_repeats_on_abort ? "replay" : null;
  if (rules.dealer_repeats_on_draw === "never") return null;
  if (result.hands[dealer] !== null) return "tenpai";
  return rules.dealer_repeats_on_draw === "always" ? "replay" : null;
}

function isOver(table: TableState, rules: Rules, repeat: Repeat, deals: number): boolean {
  const { scores, dealer } = table;
  if (rules.length === "single") return true;
  if (rules.bust !== "never" && !scores.every((score) => isInRange(score, rules))) return true;
  const scheduled = (rules.length === "east" ? 1 : 2) * rules.players;
  if (deals < scheduled) return false;
  const [leader] = seatsByRank(scores);
  const goalMet = !rules.extension || scores[leader] >= rules.goal_points;
  if (repeat === null) return goalMet || deals >= scheduled + rules.players;
  const mayStop = (repeat === "win" && rules.agari_yame) || (repeat === "tenpai" && rules.tenpai_yame);
  return mayStop && leader === dealer && goalMet;
}

/**
 * The next round, or null if the game is over. `deals` counts the turns as dealer so far, this one included; the wind
 * cannot stand in for it, because it wraps at the player count.
 */
export function nextRound(table: TableState, rules: Rules, deals: number): RoundStart | null {
  const repeat = repeatOf(table, rules);
  if (isOver(table, rules, repeat, deals)) return null;
  const { wind, dealer, sticks } = table;
  const honba = repeat !== null || table.results[0].type === "ryukyoku" ? table.honba + 1 : 0;
  const scores = table.scores.slice();
  if (repeat !== null) return { wind, dealer, honba, sticks, scores };
  return {
    wind: Math.floor(deals / rules.players) % rules.players,
    dealer: seatAfter(table, dealer),
    honba,
    sticks,
    scores,
  };
}
