/**
 * A hand's prospects, for every number of draws that it may have left.
 *
 * Each turn the hand may win, an opponent may win first, or the hand may move on to a better one. Then it must discard,
 * and it folds, for a gain of zero, when a dangerous tile would cost more than the hand is worth.
 */
import type { Threat } from "../defense/defense-model";
import type { Forecast, TurnAhead } from "../forecast";
import { sumOf } from "../model";
import type { Stakes } from "../stakes";
import type { Payout } from "./payout";

/** Both lists run by the draws left, and stand before the discard that leaves the hand, unless it is a root. */
export interface Timeline {
  gain: number[];
  chance: number[];
  /** The average points of a win. */
  points: number;
}

/** A draw or a call that leads to another hand, with its chance in one turn. */
export interface Step {
  chance: number;
  to: Timeline;
}

interface Turn {
  goesOn: number;
  dangerous: number;
  /** Of a dangerous discard: the chance that it passes, and its expected loss. */
  passes: number;
  loss: number;
}

/** After a seat's last draw, the others discard about half a turn's tiles. */
const LAST_TURN = 0.5;
/** A threat that has yet to appear counts for this share of its loss: the hand can prepare, and a fold would pay some too. */
const LATER_THREAT = 0.25;

export class Timelines {
  private readonly quietTurns: Turn[];
  private readonly riichiTurns: Turn[];

  constructor(
    forecast: Forecast,
    private readonly stakes: Stakes,
    threats: readonly Threat[],
    defends: boolean,
  ) {
    const priced = ({ ends, dangerous, risks }: TurnAhead): Turn => ({
      goesOn: 1 - ends,
      dangerous,
      passes: 1 - sumOf(risks, (risk) => risk),
      loss: defends
        ? sumOf(
            risks,
            (risk, index) =>
              risk * stakes.dealIn[index] * (LATER_THREAT + (1 - LATER_THREAT) * threats[index].tenpaiChance),
          )
        : 0,
    });
    this.quietTurns = forecast.turns.map(priced);
    this.riichiTurns = forecast.turnsInRiichi.map(priced);
  }

  /** For a hand that is free to change and to fold. `payout` is null unless it is tenpai. */
  quiet(payout: Payout | null, steps: readonly Step[]): Timeline {
    return this.unroll(payout, steps, false);
  }

  /** The stick is paid first, and comes back with a win. */
  riichi(payout: Payout, stickPaid: boolean): Timeline {
    const line = this.unroll(payout, [], true);
    if (!stickPaid)
      for (let left = 0; left < line.gain.length; left++)
        line.gain[left] -= this.stakes.stick * (1 - line.chance[left]);
    return line;
  }

  /** Turns a timeline into that of a hand which has yet to discard, and which takes `riichi` where that is better. */
  beforeDiscard(line: Timeline, riichi: Timeline | null, typicalLeft: number): Timeline {
    const { gain, chance } = line;
    if (riichi && typicalLeft > 0 && riichi.gain[typicalLeft] > gain[typicalLeft]) line.points = riichi.points;
    for (let left = 0; left < gain.length; left++) {
      if (riichi && left > 0 && riichi.gain[left] > gain[left]) {
        gain[left] = riichi.gain[left];
        chance[left] = riichi.chance[left];
      }
      const { dangerous, passes, loss } = this.quietTurns[left];
      const pushed = gain[left] * passes - loss;
      gain[left] = (1 - dangerous) * gain[left] + (pushed > 0 ? dangerous * pushed : 0);
      chance[left] *= 1 - dangerous + (pushed > 0 ? dangerous * passes : 0);
    }
    return line;
  }

  private unroll(payout: Payout | null, steps: readonly Step[], locked: boolean): Timeline {
    const turns = locked ? this.riichiTurns : this.quietTurns;
    // The sums in a payout count each wait as if no other could come first.
    const ron = payout ? 1 - Math.exp(-payout.ron) : 0;
    const ronWorth = payout && ron > 0 ? (ron * payout.ronWorth) / payout.ron : 0;
    const tsumo = payout ? payout.tsumo : 0;
    const tsumoWorth = payout ? payout.tsumoWorth : 0;
    let offered = tsumo;
    for (const step of steps) offered += step.chance;
    const crowding = 1 / Math.max(1, offered);
    const lastTurn = (1 - ron * LAST_TURN) * (1 - (1 - turns[0].goesOn) * LAST_TURN);
    const gain = [ronWorth * LAST_TURN + (payout ? lastTurn * this.stakes.tenpai : 0)];
    const chance = [ron * LAST_TURN];
    for (let left = 1; left < turns.length; left++) {
      const { dangerous, passes, loss } = turns[left - 1];
      const pushed = gain[left - 1] * passes - loss;
      const pushes = locked || pushed > 0;
      const stayGain = (1 - dangerous) * gain[left - 1] + (pushes ? dangerous * pushed : 0);
      const stayChance = chance[left - 1] * (1 - dangerous + (pushes ? dangerous * passes : 0));
      let moreGain = tsumoWorth - tsumo * stayGain;
      let moreChance = tsumo * (1 - stayChance);
      for (const step of steps) {
        const better = step.to.gain[left - 1] - stayGain;
        if (better <= 0) continue;
        moreGain += step.chance * better;
        moreChance += step.chance * (step.to.chance[left - 1] - stayChance);
      }
      const survives = (1 - ron) * turns[left - 1].goesOn;
      gain.push(ronWorth + survives * (stayGain + crowding * moreGain));
      chance.push(ron + survives * (stayChance + crowding * moreChance));
    }
    return { gain, chance, points: averagePoints(payout, steps) };
  }
}

function averagePoints(payout: Payout | null, steps: readonly Step[]): number {
  if (payout && payout.points > 0) return payout.points / (payout.ron + payout.tsumo);
  let [points, wins] = [0, 0];
  for (const { chance, to } of steps) {
    const share = chance * to.chance[to.chance.length >> 1];
    points += share * to.points;
    wins += share;
  }
  return wins > 0 ? points / wins : 0;
}
