/**
 * What each end of the round is worth to the seat. The unit is a point weighted for placement: early in an even game
 * it is a plain point, and in the last round only the points that change the order count for much. Zero is what the
 * seat can expect if it gives up its hand and never deals in.
 */
import { LIMIT_BASE, limitOf, unlimitedBase, winPoints } from "../../src-shared/scoring/points";
import { noChange, notenDeltas, winDeltas } from "../../src-shared/table/payments";
import { DEALER_PREMIUM, type Threat } from "./defense/defense-model";
import { type Forecast, TSUMO_SHARE } from "./forecast";
import { sumOf } from "./model";
import { rivalsBeaten } from "./placement";
import type { Situation } from "./situation";

/** A place is worth this many points, so points still matter a little where no place is at stake. */
const POINTS_PER_PLACE = 120_000;
/** The gain and loss over which a weighted point averages one plain point. */
const TYPICAL_SWING = 8000;
/** An opponent's hand is one of these multiples of its estimate, equally often. */
const SPREAD = [0.4, 0.85, 1.75];

export class Stakes {
  /** In the order of the threats. */
  readonly dealIn: number[];
  /** Of being tenpai and not noten when the wall runs out. */
  readonly tenpai: number;
  readonly stick: number;
  /** Of an abortive draw. */
  readonly redeal: number;
  private readonly unit: number;
  private readonly folded: number;
  private readonly wins = new Map<number, number>();

  constructor(
    private readonly situation: Situation,
    private readonly threats: readonly Threat[],
    private readonly forecast: Forecast,
    private readonly forPlace: boolean,
  ) {
    const { player, rules } = situation;
    const swing = (points: number): number =>
      this.worth(
        situation.table.scores.map((_, seat) => (seat === player ? points : -points / (rules.players - 1))),
        false,
      );
    const slope = (points: number): number => (swing(points) - swing(-points)) / (2 * points);
    this.unit = (slope(TYPICAL_SWING / 2) + slope(TYPICAL_SWING) + slope(TYPICAL_SWING * 1.5)) / 3;
    const noten = this.drawn(false);
    const others = sumOf(threats, (threat, index) => forecast.winShares[index] * this.bystanding(threat));
    this.folded = forecast.drawChance * noten + (1 - forecast.drawChance) * others;
    this.tenpai = (this.drawn(true) - noten) / this.unit;
    this.redeal = (this.worth(noChange(situation.table), rules.dealer_repeats_on_abort) - this.folded) / this.unit;
    this.dealIn = threats.map((threat) => Math.max(0, this.folded - this.rivalWins(threat, player)) / this.unit);
    this.stick = rules.riichi_stick * (forPlace ? Math.max(0.5, slope(rules.riichi_stick * 3 + 1) / this.unit) : 1);
  }

  /** The seat's own win with this base; see `scoring/points.ts`. */
  win(base: number, tsumo: boolean): number {
    const key = base * 2 + Number(tsumo);
    let gain = this.wins.get(key);
    if (gain === undefined) {
      const { player, opponents } = this.situation;
      const payers = tsumo ? [player] : opponents;
      const worth = sumOf(payers, (payer) => this.won(player, payer, base)) / payers.length;
      // The strategy never lets a win pass, so it does not plan around one being unwelcome.
      gain = Math.max(100, (worth - this.folded) / this.unit);
      this.wins.set(key, gain);
    }
    return gain;
  }

  baseOf(han: number, fu: number): number {
    const limit = limitOf(han, fu, this.situation.rules);
    return limit ? LIMIT_BASE[limit] : unlimitedBase(han, fu);
  }

  points(base: number, tsumo: boolean): number {
    const { player, table, rules } = this.situation;
    return winPoints(base, player === table.dealer, tsumo, rules);
  }

  private worth(deltas: readonly number[], repeats: boolean): number {
    const { table, rules, player } = this.situation;
    if (!this.forPlace) return deltas[player];
    const scores = table.scores.map((score, seat) => score + deltas[seat]);
    return deltas[player] + POINTS_PER_PLACE * rivalsBeaten(table, rules, player, scores, repeats);
  }

  /** The payer is the winner for a tsumo. */
  private won(winner: number, payer: number, base: number): number {
    const { table, rules } = this.situation;
    const dealerWins = winner === table.dealer;
    const deltas = winDeltas(table, rules, {
      winner,
      target: payer,
      base,
      pao: null,
      honba: table.honba * rules.honba,
    });
    deltas[winner] += table.sticks * rules.riichi_stick;
    return this.worth(deltas, dealerWins && rules.dealer_repeats_on_win);
  }

  private rivalWins({ seat, value }: Threat, payer: number): number {
    const base = value / 4 / (seat === this.situation.table.dealer ? DEALER_PREMIUM : 1);
    return sumOf(SPREAD, (multiple) => this.won(seat, payer, base * multiple)) / SPREAD.length;
  }

  /** An opponent wins, and not from the seat. */
  private bystanding(threat: Threat): number {
    const tsumo = this.rivalWins(threat, threat.seat);
    const payers = this.situation.opponents.filter((seat) => seat !== threat.seat);
    if (payers.length === 0) return tsumo;
    return (
      TSUMO_SHARE * tsumo +
      ((1 - TSUMO_SHARE) * sumOf(payers, (payer) => this.rivalWins(threat, payer))) / payers.length
    );
  }

  /** An exhaustive draw, over every choice of which opponents are tenpai. */
  private drawn(tenpai: boolean): number {
    const { table, rules, player } = this.situation;
    let expected = 0;
    for (let choice = 0; choice < 1 << this.threats.length; choice++) {
      const ready = table.scores.map((_, seat) => seat === player && tenpai);
      let chance = 1;
      this.threats.forEach(({ seat }, index) => {
        ready[seat] = ((choice >> index) & 1) === 1;
        chance *= ready[seat] ? this.forecast.tenpaiAtEnd[index] : 1 - this.forecast.tenpaiAtEnd[index];
      });
      const repeats =
        rules.dealer_repeats_on_draw === "tenpai" ? ready[table.dealer] : rules.dealer_repeats_on_draw === "always";
      expected += chance * this.worth(notenDeltas(ready, rules), repeats);
    }
    return expected;
  }
}
