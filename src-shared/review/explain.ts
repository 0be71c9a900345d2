/** Why one choice is priced above another, in sentences that say only what their figures say. */
import type { review } from "../i18n/en/review";
import { formatChance, formatPoints } from "../i18n/format";
import { translate } from "../i18n/translate";
import type { Advice, Choice, Judgement } from "../protocol/review";
import { tileLabel } from "../tiles/label";

/** To be a reason, a factor must move the expected points by this much, and its two figures must be this far apart. */
const NOTICEABLE = { points: 15, ratio: 1.08 };
/** Beside the weightiest factor, one with less than this share of its weight is left unsaid. */
const MINOR = 0.25;

/** Estimates are not given to the point. */
export function roughly(points: number): string {
  const step = Math.abs(points) < 1000 ? 10 : 100;
  return formatPoints(Math.round(points / step) * step);
}

export const choiceName = ({ action, discard }: Choice): string =>
  translate(`review.choice.${action.type}`, { tile: discard === null ? "" : tileLabel(discard) });

const FIGURE_OF = { risk: "risk", speed: "win_chance", value: "value" } as const;

interface Factor {
  name: keyof typeof FIGURE_OF;
  /** In expected points, in favour of the better choice. */
  weight: number;
  figures: { best: string; other: string };
}

/** From the most favourable to the least. */
function factorsOf(best: Choice, other: Choice): Factor[] {
  const weights: Record<Factor["name"], number> = {
    risk: (other.risk - best.risk) * Math.max(best.risk_cost, other.risk_cost),
    speed: ((best.win_chance - other.win_chance) * (best.value + other.value)) / 2,
    value: (best.value - other.value) * Math.min(best.win_chance, other.win_chance),
  };
  const least = Math.max(NOTICEABLE.points, MINOR * Math.max(...Object.values(weights).map(Math.abs)));
  return (["risk", "speed", "value"] as const)
    .flatMap((name): Factor | Factor[] => {
      const [ours, theirs] = [best[FIGURE_OF[name]], other[FIGURE_OF[name]]];
      const isApart = Math.max(ours, theirs) >= Math.min(ours, theirs) * NOTICEABLE.ratio;
      if (!isApart || Math.abs(weights[name]) < least) return [];
      const format = name === "value" ? roughly : formatChance;
      return { name, weight: weights[name], figures: { best: format(ours), other: format(theirs) } };
    })
    .sort((a, b) => b.weight - a.weight);
}

function speedKey(best: Choice, other: Choice): "tenpai" | "closer" | "stepBack" | "widerWait" | "wider" | "likelier" {
  if (best.shanten < other.shanten) return best.shanten === 0 ? "tenpai" : "closer";
  if (best.ukeire.tiles <= other.ukeire.tiles) return "likelier";
  if (best.shanten > other.shanten) return "stepBack";
  return best.shanten === 0 ? "widerWait" : "wider";
}

function advantage({ name, figures }: Factor, best: Choice, other: Choice): string {
  if (name !== "speed") return translate(name === "risk" ? "review.why.safer" : "review.why.dearer", figures);
  const shape = { shanten: best.shanten, tiles: best.ukeire.tiles, otherTiles: other.ukeire.tiles };
  return translate(`review.why.${speedKey(best, other)}`, { ...figures, ...shape });
}

/** What speaks for a choice and is in none of the three factors. */
function otherGain(best: Choice, other: Choice, gains: readonly Factor[]): string[] {
  if (best.action.type === "dahai" && other.action.type === "reach") return [translate("review.why.dama")];
  const isUnsaid = best.shanten === 0 && other.shanten > 0 && !gains.some(({ name }) => name === "speed");
  return isUnsaid ? [translate("review.why.paysAtDraw")] : [];
}

/** Empty when the figures, taken together, do not speak for `best`. */
export function reasonsFor(best: Choice, other: Choice): string[] {
  if (other.ruled_out) {
    const reason = translate(`strategy.ruledOut.${other.ruled_out}`);
    return [translate("review.why.ruledOut", { other: choiceName(other), reason })];
  }
  const factors = factorsOf(best, other);
  const gains = factors.filter(({ weight }) => weight > 0);
  const besides = otherGain(best, other, gains);
  if (besides.length === 0 && factors.reduce((sum, { weight }) => sum + weight, 0) <= 0) return [];
  const cost = factors.findLast(({ weight }) => weight < 0);
  const despite = cost ? [translate(`review.despite.${cost.name}`, cost.figures)] : [];
  return [...gains.map((factor) => advantage(factor, best, other)), ...besides, ...despite];
}

function verdictOf(advice: Advice | Judgement, hasReasons: boolean): keyof typeof review.verdict {
  if (!("grade" in advice)) return "advice";
  if (advice.grade !== "close") return advice.grade === "best" ? "best" : "worse";
  if (hasReasons) return "close";
  return advice.loss < NOTICEABLE.points ? "even" : "leaning";
}

/** Compares the best choice with the one that was played, or else with the runner-up. It needs two choices. */
export function explain(advice: Advice | Judgement): string {
  const { choices, threats } = advice;
  const [best, other] = [choices[0], choices[("played" in advice && advice.played) || 1]];
  const reasons = reasonsFor(best, other);
  const names = { best: choiceName(best), other: choiceName(other) };
  const isAsSafe = reasons.length > 0 && threats.length > 0 && best.discard !== null && best.risk === other.risk;
  const verdict = translate(`review.verdict.${verdictOf(advice, reasons.length > 0)}`, names);
  return [verdict, ...reasons, ...(isAsSafe ? [translate("review.why.asSafe")] : [])].join(" ");
}
