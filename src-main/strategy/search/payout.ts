/** What a tenpai hand stands to win in one turn, by the engine's own scoring of each wait. */
import type { Hand } from "../../../src-shared/hand/hand";
import type { Meld } from "../../../src-shared/hand/meld";
import { type Score, scoreWin } from "../../../src-shared/scoring/score";
import type { Win } from "../../../src-shared/scoring/win";
import { plainWin } from "../../../src-shared/table/win";
import { type Kind, tileOf } from "../../../src-shared/tiles/tile";
import type { Forecast } from "../forecast";
import { hanOf } from "../plan/aims";
import type { Situation } from "../situation";
import type { Stakes } from "../stakes";

/** Chances are for one turn. Each worth, and the points, are summed over the waits, weighted by those chances. */
export class Payout {
  ron = 0;
  tsumo = 0;
  ronWorth = 0;
  tsumoWorth = 0;
  points = 0;
}

/** The han that come with a riichi on average, from each ura indicator and from ippatsu. */
const LUCK = { ura: 0.41, ippatsu: 0.19 };
const MOST_LUCKY_HAN = 4;

export class Scorer {
  private readonly win: Win;
  private readonly riichiHan: number;
  /** By extra han, the chance of a riichi finding that many. */
  private readonly luck: number[];
  private readonly averages = new Map<number, { worth: number; points: number }>();

  constructor(
    private readonly situation: Situation,
    private readonly forecast: Forecast,
    private readonly stakes: Stakes,
  ) {
    const { table, rules, player, me } = situation;
    this.win = plainWin(table, rules, player, me.hand, 0, false);
    this.riichiHan = hanOf(situation, "riichi", false);
    const uraIndicators = Number(rules.ura_dora) * Math.min(table.indicators.length, rules.kan_ura_dora ? 5 : 1);
    const mean = uraIndicators * LUCK.ura + hanOf(situation, "ippatsu", false) * LUCK.ippatsu;
    this.luck = [Math.exp(-mean)];
    for (let han = 1; han < MOST_LUCKY_HAN; han++) this.luck.push((this.luck[han - 1] * mean) / han);
    this.luck.push(1 - this.luck.reduce((sum, chance) => sum + chance));
  }

  /** The hand that the following calls of `add` score. Its red fives are given to them as `reds`. */
  hold(hand: Hand, melds: readonly Meld[], kita: number, closed: boolean): void {
    const { win } = this;
    win.hand = hand;
    win.melds = melds;
    win.kita = kita;
    win.riichi = closed;
  }

  /** Adds one wait to the payouts of staying quiet and of riichi. `reds` is an average. */
  add(quiet: Payout, riichi: Payout, wait: Kind, copies: number, reds: number, furiten: boolean): void {
    const { win, forecast } = this;
    win.tile = tileOf(wait);
    for (let way = Number(furiten); way < 2; way++) {
      win.tsumo = way === 1;
      const score = scoreWin(win, this.situation.rules);
      if (!score) continue;
      if (win.riichi)
        this.count(
          riichi,
          score,
          score.han + reds,
          copies * (win.tsumo ? forecast.draw : forecast.thrownAtRiichi)[wait],
          true,
        );
      const without = win.riichi ? this.riichiHan : 0;
      if (score.yakuman === 0 && yakuHan(score) - without < this.situation.rules.min_han) continue;
      this.count(
        quiet,
        score,
        score.han - without + reds,
        copies * (win.tsumo ? forecast.draw : forecast.thrown)[wait],
        false,
      );
    }
  }

  private count(payout: Payout, score: Score, han: number, chance: number, lucky: boolean): void {
    const whole = Math.floor(han);
    const part = han - whole;
    const low = this.average(score, whole, lucky);
    const high = part === 0 ? low : this.average(score, whole + 1, lucky);
    const worth = chance * (low.worth + part * (high.worth - low.worth));
    payout.points += chance * (low.points + part * (high.points - low.points));
    if (this.win.tsumo) {
      payout.tsumo += chance;
      payout.tsumoWorth += worth;
    } else {
      payout.ron += chance;
      payout.ronWorth += worth;
    }
  }

  private average({ yakuman, base, fu }: Score, han: number, lucky: boolean): { worth: number; points: number } {
    const { stakes } = this;
    const { tsumo } = this.win;
    const key = (yakuman > 0 ? -yakuman : han * 256 + fu) * 4 + Number(lucky) * 2 + Number(tsumo);
    let average = this.averages.get(key);
    if (!average) {
      average = { worth: 0, points: 0 };
      for (let extra = 0; extra <= (lucky ? MOST_LUCKY_HAN : 0); extra++) {
        const paid = yakuman > 0 ? base : stakes.baseOf(han + extra, fu);
        const chance = lucky ? this.luck[extra] : 1;
        average.worth += chance * stakes.win(paid, tsumo);
        average.points += chance * stakes.points(paid, tsumo);
      }
      this.averages.set(key, average);
    }
    return average;
  }
}

function yakuHan({ yaku }: Score): number {
  let total = 0;
  for (const { id, han } of yaku) if (id !== "dora" && id !== "aka-dora" && id !== "nukidora") total += han;
  return total;
}
