/**
 * Fits the weights of `strategy/judgement`. A player is taken to choose each option with odds of exp(price / blur), where the
 * blur grows with what is at stake, and now and then to choose at random.
 */
import type { GameLog } from "../../src-main/engine/game-log";
import { type Decision, decisionsOf } from "../../src-main/engine/log-driver";
import { type Appraisal, appraise } from "../../src-main/strategy/appraise";
import { SHIFT_UNIT } from "../../src-main/strategy/judgement/safety-facts";
import { type Facts, type ModelName, type Weights, sumOf } from "../../src-main/strategy/model";
import { Outlook } from "../../src-main/strategy/outlook";
import type { Action } from "../../src-shared/table/actions";
import { type Tile, kindOf } from "../../src-shared/tiles/tile";
import { openView } from "./games";
import { Slope, maximise } from "./newton";

const AT_RANDOM = 0.003;
/** The blur's own weights come first: a constant, the stake and the pressure. They are not shipped. */
const BLUR_START = [Math.log(40), 0.7, 0.5];
const RIDGE = { blur: 0.01, facts: 20 };

/** Facts as pairs of a weight's index and a value, one after the other. */
type Packed = number[];

interface Option {
  gain: number;
  loss: number;
  scale: Packed;
  shift: Packed;
}

interface Choice {
  options: Option[];
  chosen: number;
  blur: number[];
}

const HABIT = "habit:";

/**
 * A player who turned something down last turn, for a reason that we cannot see, will mostly do so again. These facts
 * soak that up and are then dropped, or the strategy would learn to cling to its hand.
 */
function habits({ action, prospect: { released } }: Appraisal, drawn: Tile | null): Facts {
  const unchanged = released !== null && released === drawn;
  return {
    [`${HABIT}tsumogiri`]: unchanged,
    [`${HABIT}lateRiichi`]: unchanged && action.type === "reach",
    [`${HABIT}lateKan`]: drawn !== null && "consumed" in action && kindOf(action.pai) !== kindOf(drawn),
  };
}

function packedSum(packed: Packed, weights: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < packed.length; i += 2) sum += weights[packed[i]] * packed[i + 1];
  return sum;
}

export class Choices {
  private readonly indices = new Map<string, number>();
  private readonly choices: Choice[] = [];

  add(options: readonly Appraisal[], chosen: number, pressure: number, drawn: Tile | null): void {
    const stake = Math.log((Math.max(0, ...options.map(({ terms }) => terms.gain)) + 100) / 1000);
    this.choices.push({
      options: options.map((option) => {
        const { gain, loss, scale, shift } = option.terms;
        return {
          gain,
          loss,
          scale: this.pack(Object.assign(habits(option, drawn), ...scale)),
          shift: this.pack(shift),
        };
      }),
      chosen,
      blur: [1, stake, Math.min(1, pressure)],
    });
  }

  fit(start: Weights): { weights: Weights; summary: string } {
    const facts = [...this.indices.keys()];
    const ridge = [...BLUR_START.map(() => RIDGE.blur), ...facts.map(() => RIDGE.facts)];
    const found = maximise(
      (weights) => this.slopeAt(weights),
      [...BLUR_START, ...facts.map((name) => start[name] ?? 0)],
      ridge,
    );
    this.matchRate("calls", found);
    const { length } = this.choices;
    const agreed = sumOf(this.choices, (choice) => {
      const { odds } = this.weigh(choice, found);
      return Number(odds[choice.chosen] === Math.max(...odds));
    });
    return {
      weights: Object.fromEntries(
        [...this.indices].filter(([name]) => !name.startsWith(HABIT)).map(([name, index]) => [name, found[index]]),
      ),
      summary: `${length} choices, ${((100 * agreed) / length).toFixed(2)}% agreed, log-likelihood ${(this.slopeAt(found).value / length).toFixed(4)}`,
    };
  }

  /**
   * Always taking the likeliest option makes a rare one rarer still. This moves the weight of a fact that shifts a price
   * until the best options have that fact as often as the chosen ones do.
   */
  private matchRate(name: string, weights: number[]): void {
    const index = this.indices.get(name);
    if (index === undefined) return;
    const has = ({ shift }: Option): boolean => shift.some((entry, at) => at % 2 === 0 && entry === index);
    const leads = this.choices.map((choice) => {
      const { prices } = this.weigh(choice, weights);
      const best = (wanted: boolean): number =>
        Math.max(...prices.filter((_, at) => has(choice.options[at]) === wanted));
      return best(true) - best(false);
    });
    const times = sumOf(this.choices, ({ options, chosen }) => Number(has(options[chosen])));
    weights[index] -= leads.sort((a, b) => b - a)[times] / SHIFT_UNIT;
  }

  private pack(facts: Facts): Packed {
    return Object.entries(facts).flatMap(([name, fact]) => {
      if (!fact) return [];
      const index = this.indices.get(name) ?? BLUR_START.length + this.indices.size;
      this.indices.set(name, index);
      return [index, Number(fact)];
    });
  }

  /** `priceOf`, over packed facts. `scaled` is a price's derivative by its sum of scale facts. */
  private weigh(
    { options, blur: blurFacts }: Choice,
    weights: readonly number[],
  ): Record<"prices" | "scaled" | "odds", number[]> & { blur: number } {
    const blur = Math.exp(sumOf(blurFacts, (fact, index) => fact * weights[index]));
    const scaled = options.map(({ gain, scale }) => Math.abs(gain) * Math.exp(packedSum(scale, weights)));
    const prices = options.map(
      ({ gain, loss, shift }, index) =>
        gain - Math.abs(gain) + scaled[index] - loss + SHIFT_UNIT * packedSum(shift, weights),
    );
    const best = Math.max(...prices);
    const unscaled = prices.map((price) => Math.exp((price - best) / blur));
    const total = sumOf(unscaled, (odds) => odds);
    return { prices, scaled, blur, odds: unscaled.map((odds) => odds / total) };
  }

  private slopeAt(weights: number[]): Slope {
    const slope = new Slope(weights.length);
    const [mean, row] = [new Float64Array(weights.length), new Float64Array(weights.length)];
    for (const choice of this.choices) {
      const { prices, scaled, odds, blur } = this.weigh(choice, weights);
      const addDerivative = (into: Float64Array, index: number, times: number): void => {
        const { scale, shift } = choice.options[index];
        for (const [at, fact] of choice.blur.entries()) into[at] -= (times * fact * prices[index]) / blur;
        for (let i = 0; i < scale.length; i += 2) into[scale[i]] += (times * scaled[index] * scale[i + 1]) / blur;
        for (let i = 0; i < shift.length; i += 2) into[shift[i]] += (times * SHIFT_UNIT * shift[i + 1]) / blur;
      };
      const deliberate = (1 - AT_RANDOM) * odds[choice.chosen];
      const likelihood = deliberate + AT_RANDOM / odds.length;
      const trust = deliberate / likelihood;
      slope.value += Math.log(likelihood);
      mean.fill(0);
      odds.forEach((chance, index) => addDerivative(mean, index, -chance));
      odds.forEach((chance, index) => {
        if (chance < 0.004 && index !== choice.chosen) return;
        row.set(mean);
        addDerivative(row, index, 1);
        slope.add(row, index === choice.chosen ? trust : 0, trust * chance);
      });
    }
    return slope;
  }
}

/** One name for the options that differ only in which copy goes, or in the discard after a call. */
function nameOf(action: Action, discard: Action | null): string {
  if (action.type === "reach" && discard) return `reach ${nameOf(discard, null)}`;
  return [action.type, "pai" in action ? action.pai : "", "consumed" in action ? action.consumed : ""].join(" ");
}

/** One decision in this many is taken. A riichi is rarer than a discard, and `quick` sends near hands to the curve. */
const STRIDE = { discard: 11, riichi: 2, claim: 3, quick: 6 };

function strideFor({ ask }: Decision): number {
  if (ask.kind !== "turn") return STRIDE.claim;
  return ask.actions.every(({ type }) => type === "dahai") ? STRIDE.discard : STRIDE.riichi;
}

/** By the weights that judge them, a sample of the games' choices. */
export function choicesIn(games: Iterable<GameLog>): Map<ModelName, Choices> {
  const byModel = new Map<ModelName, Choices>();
  let [seen, taken] = [0, 0];
  let declaring: ((discard: Action) => void) | null = null;
  for (const log of games) {
    for (const decision of decisionsOf(log)) {
      const { ask, answer, outranked, game } = decision;
      if (answer.type === "dahai") declaring?.(answer);
      declaring = null;
      const priced = !ask.actions.some(({ type }) => type === "hora" || type === "ryukyoku" || type === "tenpai");
      if (!priced || outranked || answer.type === "chombo" || game.table.players[ask.seat].riichi !== "none") continue;
      if (ask.actions.length < 2 || seen++ % strideFor(decision) !== 0) continue;

      const outlook = new Outlook(openView(decision), { quick: taken++ % STRIDE.quick === 0 });
      const { drawn } = game.table;
      const { model, options, ruledOut } = appraise(outlook);
      const distinct = new Map<string, Appraisal>();
      for (const option of options) {
        const name = nameOf(option.action, option.discard);
        if (!distinct.has(name) && !ruledOut(option)) distinct.set(name, option);
      }
      const choices = byModel.get(model) ?? new Choices();
      byModel.set(model, choices);
      const record = (discard: Action | null): void => {
        const chosen = [...distinct.keys()].indexOf(nameOf(answer, discard));
        if (chosen >= 0 && distinct.size > 1) choices.add([...distinct.values()], chosen, outlook.pressure, drawn);
      };
      if (answer.type === "reach") declaring = record;
      else record(null);
    }
  }
  return byModel;
}
