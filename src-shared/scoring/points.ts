/** From han and fu to what is paid. The *base* is a non-dealer's share of a non-dealer's tsumo, before rounding. */
import type { ScoringRules } from "./win";

export type Limit = "mangan" | "haneman" | "baiman" | "sanbaiman" | "yakuman";

export const LIMIT_BASE: Record<Limit, number> = {
  mangan: 2000,
  haneman: 3000,
  baiman: 4000,
  sanbaiman: 6000,
  yakuman: 8000,
};

/** Even aotenjou stops somewhere: beyond this, sums of scores would no longer be exact. */
const HIGHEST_BASE = 1e12;

export const unlimitedBase = (han: number, fu: number): number =>
  han < 20 ? fu << (han + 2) : Math.min(fu * 2 ** (han + 2), HIGHEST_BASE);

/** The limit that a hand without a yakuman reaches. */
export function limitOf(han: number, fu: number, rules: ScoringRules): Limit | null {
  if (!rules.limit_hands) return null;
  if (han >= 13 && rules.kazoe_yakuman) return "yakuman";
  if (han >= 11) return "sanbaiman";
  if (han >= 8) return "baiman";
  if (han >= 6) return "haneman";
  return unlimitedBase(han, fu) >= (rules.kiriage ? 1920 : 2000) ? "mangan" : null;
}

const roundUp = (points: number): number => Math.ceil(points / 100) * 100;

export const ronPoints = (base: number, dealerWins: boolean): number => roundUp(base * (dealerWins ? 6 : 4));

/** What one player pays on a tsumo. Without tsumo loss, those present split the shares of the empty seats. */
export function tsumoShare(base: number, dealerWins: boolean, dealerPays: boolean, rules: ScoringRules): number {
  const ordinary = roundUp(base * (dealerWins ? 2 : 1));
  const share = dealerPays ? roundUp(base * 2) : ordinary;
  return rules.tsumo_loss ? share : share + roundUp((ordinary * (4 - rules.players)) / (rules.players - 1));
}

/** All that the winner receives for the hand. */
export function winPoints(base: number, dealerWins: boolean, tsumo: boolean, rules: ScoringRules): number {
  if (!tsumo) return ronPoints(base, dealerWins);
  return (
    tsumoShare(base, dealerWins, !dealerWins, rules) + tsumoShare(base, dealerWins, false, rules) * (rules.players - 2)
  );
}
