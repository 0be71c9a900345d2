/** A review's figures as text, the same on the screen, in the terminal and in the report. */
import { formatChance, formatChange, formatPoints } from "../i18n/format";
import { roundName } from "../i18n/round-name";
import { translate } from "../i18n/translate";
import type { Choice, Judgement, Review, ReviewedDecision, Threat } from "../protocol/review";
import { tileLabel } from "../tiles/label";
import { type Tile, tileOf } from "../tiles/tile";
import { roughly } from "./explain";
import { JUDGE_STRENGTH } from "./judge-strength";

export const FIGURES = ["shanten", "ukeire", "win", "value", "risk", "price"] as const;

export function figuresOf(choice: Choice): Record<(typeof FIGURES)[number], string> {
  const { shanten, ukeire, win_chance, value, risk, price } = choice;
  return {
    shanten: shanten > 0 ? `${shanten}` : shanten === 0 ? translate("review.tenpai") : "–",
    ukeire: shanten < 0 ? "–" : `${ukeire.tiles}`,
    win: formatChance(win_chance),
    value: shanten < 0 ? formatPoints(value) : win_chance > 0 ? roughly(value) : "–",
    risk: formatChance(risk),
    price: formatChange(price),
  };
}

/** The tiles that stand for a choice: those that a call uses, or else the discard. */
export function tilesOfChoice({ action, discard }: Choice): readonly Tile[] {
  if (action.type === "chi" || action.type === "pon") return action.consumed;
  if ("consumed" in action) return [action.pai];
  return discard === null ? [] : [discard];
}

export const actionWord = ({ action: { type } }: Choice): string =>
  type === "dahai" ? "" : translate(`review.action.${type}`);

export const isCostly = ({ grade }: Judgement): boolean => grade === "inaccuracy" || grade === "mistake";

export const costliestOf = ({ decisions }: Review): ReviewedDecision[] =>
  decisions.filter(isCostly).sort((a, b) => b.loss - a.loss);

export const headingOf = ({ grade, turn, loss }: ReviewedDecision): string =>
  translate(`review.heading.${grade}`, { turn, loss: roughly(loss) });

export const whereOf = ({ round, turn }: ReviewedDecision): string =>
  translate("review.where", { round: roundName(round), turn });

export const threatTitle = ({ riichi, tenpai_chance }: Threat, name: string): string =>
  translate(riichi ? "review.danger.riichi" : "review.danger.quiet", { name, chance: formatChance(tenpai_chance) });

export const dangerOf = ({ kind, risk, reason }: Threat["tiles"][number]): string =>
  translate("review.danger.tile", {
    tile: tileLabel(tileOf(kind)),
    risk: formatChance(risk),
    reason: translate(`strategy.safety.${reason}`),
  });

export function summaryOf({ decisions: { length }, grades }: Review): string {
  return translate("review.summary", {
    ...grades,
    decisions: length,
    agreement: formatChance(grades.best / (length || 1)),
  });
}

export const aboutTheJudge = (): string =>
  [translate("review.judge"), translate("review.strength", JUDGE_STRENGTH), translate("review.prices")].join(" ");

/** A log may have no names. */
export const namesOf = (players: readonly { name: string }[]): string[] =>
  players.map(({ name }, seat) => name || translate("replays.unnamed", { seat }));
