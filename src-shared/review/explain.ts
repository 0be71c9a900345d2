/** Why one choice is priced above another, in sentences that say only what their figures say. */
import { formatChance, formatPoints } from "../i18n/format";
import { translate } from "../i18n/translate";
import type { Advice, Choice, Judgement } from "../protocol/review";
import { tileLabel } from "../tiles/label";

/** A factor that moves the expected points by less than this, or by less than this share of the gap, is not a reason. */
const NOTICEABLE = { points: 15, share: 0.2 };

/** Estimates are not given to the point. */
export function roughly(points: number): string {
  const step = Math.abs(points) < 1000 ? 10 : 100;
  return formatPoints(Math.round(points / step) * step);
}

export const choiceName = ({ action, discard }: Choice): string =>
  translate(`review.choice.${action.type}`, { tile: discard === null ? "" : tileLabel(discard) });

interface Factor {
  name: "risk" | "speed" | "value";
  /** In expected points, in favour of the better choice. */
  weight: number;
  figures: { best: string; other: string };
}

function factorsOf(best: Choice, other: Choice): Factor[] {
  const figures = (format: (figure: number) => string, key: "risk" | "win_chance" | "value"): Factor["figures"] => ({
    best: format(best[key]),
    other: format(other[key]),
  });
  const factors: Factor[] = [
    {
      name: "risk",
      weight: other.risk * other.risk_cost - best.risk * best.risk_cost,
      figures: figures(formatChance, "risk"),
    },
    {
      name: "speed",
      weight: ((best.win_chance - other.win_chance) * (best.value + other.value)) / 2,
      figures: figures(formatChance, "win_chance"),
    },
    {
      name: "value",
      weight: (best.value - other.value) * Math.min(best.win_chance, other.win_chance),
      figures: figures(roughly, "value"),
    },
  ];
  const least = Math.max(NOTICEABLE.points, NOTICEABLE.share * (best.price - other.price));
  return factors
    .filter(({ name, weight }) => name !== "risk" || weight * (other.risk - best.risk) > 0)
    .filter(({ weight, figures }) => Math.abs(weight) >= least && figures.best !== figures.other)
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

function reasons(best: Choice, other: Choice, threatened: boolean): string[] {
  if (other.ruled_out) {
    const reason = translate(`strategy.ruledOut.${other.ruled_out}`);
    return [translate("review.why.ruledOut", { other: choiceName(other), reason })];
  }
  const factors = factorsOf(best, other);
  const gains = factors.filter(({ weight }) => weight > 0).map((factor) => advantage(factor, best, other));
  const cost = factors.findLast(({ weight }) => weight < 0);
  if (gains.length === 0) return [];
  if (cost) return [...gains, translate(`review.despite.${cost.name}`, cost.figures)];
  const asSafe = threatened && best.discard !== null && best.risk === other.risk;
  return asSafe ? [...gains, translate("review.why.asSafe")] : gains;
}

function verdictOf(advice: Advice | Judgement): "advice" | "best" | "even" | "close" | "worse" {
  if (!("grade" in advice)) return "advice";
  if (advice.grade === "close") return advice.loss < NOTICEABLE.points ? "even" : "close";
  return advice.grade === "best" ? "best" : "worse";
}

/** Compares the best choice with the one that was played, or else with the runner-up. It needs two choices. */
export function explain(advice: Advice | Judgement): string {
  const { choices, threats } = advice;
  const [best, other] = [choices[0], choices[("played" in advice && advice.played) || 1]];
  const verdict = verdictOf(advice);
  const why = verdict === "even" && !other.ruled_out ? [] : reasons(best, other, threats.length > 0);
  if (why.length === 0 && verdict === "worse") why.push(translate("review.why.unexplained"));
  return [translate(`review.verdict.${verdict}`, { best: choiceName(best), other: choiceName(other) }), ...why].join(
    " ",
  );
}
