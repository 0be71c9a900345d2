/** One decision, priced and judged. Nothing here knows of replays, so it serves a live game as well. */
import type { Advice, Choice, DecisionKind, Grade, Judgement, Threat } from "../../src-shared/protocol/review";
import { reasonsFor } from "../../src-shared/review/explain";
import { type Action, sameAction } from "../../src-shared/table/actions";
import { ALL_KINDS, type Tile } from "../../src-shared/tiles/tile";
import { isCall, isKanAction } from "../strategy/candidates";
import { priceOptions } from "../strategy/decide";
import { readTable } from "../strategy/defense/defense-model";
import type { PricedOption } from "../strategy/options";
import type { PublicGameView } from "../strategy/view";

/** A riichi comes with its discard. A chi or pon does not: its discard is a decision of its own. */
export interface Play {
  action: Action;
  discard: Tile | null;
}

/** From this chance of tenpai on, an opponent is worth defending against. */
const THREATENING = 0.4;

/** Prices are estimates, and their error grows with the hand. A loss must pass both the points and the share of the best. */
const THRESHOLDS = [
  { grade: "mistake", points: 800, share: 0.15 },
  { grade: "inaccuracy", points: 300, share: 0.06 },
] as const;

const rounded = (chance: number): number => Math.round(chance * 1000) / 1000;

function choiceOf({ action, discard, shanten, ukeire, value, price, ...option }: PricedOption): Choice {
  return {
    action,
    discard: action.type === "dahai" ? action.pai : discard?.pai ?? null,
    shanten,
    ukeire,
    win_chance: rounded(option.winChance),
    value,
    risk: rounded(option.dealInRisk),
    risk_cost: option.dealInCost,
    price,
    yaku: option.routes.at(0)?.yaku ?? [],
    ruled_out: option.ruledOut,
  };
}

/** The drawn tile and a held copy of it are one choice. */
export function isSamePlay(a: Play, b: Play): boolean {
  const byTile = a.action.type === "dahai" || a.action.type === "reach";
  return byTile ? a.action.type === b.action.type && a.discard === b.discard : sameAction(a.action, b.action);
}

function threatsOf(view: PublicGameView): Threat[] {
  const { threats, tiles } = readTable(view);
  const held = ALL_KINDS.filter((kind) => view.table.players[view.player].hand.counts[kind] > 0);
  return threats
    .map(({ seat, riichi, tenpaiChance }, nth) => ({
      seat,
      riichi,
      tenpai_chance: rounded(tenpaiChance),
      tiles: held.map((kind) => {
        const { risk, reason } = tiles[kind].against[nth];
        return { kind, risk: rounded(risk), reason };
      }),
    }))
    .filter(({ tenpai_chance }) => tenpai_chance >= THREATENING)
    .sort((a, b) => b.tenpai_chance - a.tenpai_chance);
}

export function advise(view: PublicGameView): Advice {
  const all = priceOptions(view).map(choiceOf);
  const choices = all.filter((choice, nth) => all.findIndex((other) => isSamePlay(choice, other)) === nth);
  return { choices, threats: threatsOf(view) };
}

function kindOf({ choices, threats }: Advice, played: Choice): DecisionKind {
  const compared = [choices[0].action, played.action];
  if (compared.some(({ type }) => type === "hora" || type === "ryukyoku")) return "win";
  if (compared.some((action) => isKanAction(action) || action.type === "kita")) return "kan";
  if (compared.some((action) => isCall(action) || action.type === "none")) return "call";
  if (choices.some(({ action }) => action.type === "reach") && Math.min(choices[0].shanten, played.shanten) === 0)
    return "riichi";
  return threats.length > 0 ? "defense" : "efficiency";
}

/** A gap that no figure accounts for comes from the strategy's habits, and is not held against anyone. */
function gradeOf(loss: number, best: Choice, played: Choice): Grade {
  const passed = THRESHOLDS.find(({ points, share }) => loss >= Math.max(points, share * Math.abs(best.price)));
  return passed && reasonsFor(best, played).length > 0 ? passed.grade : "close";
}

/** Null if the play is none of the choices, as happens in a log whose rules are not known. */
export function judge(advice: Advice, play: Play): Judgement | null {
  const { choices } = advice;
  const played = choices.findIndex((choice) => isSamePlay(choice, play));
  if (played < 0) return null;
  const loss = Math.max(0, choices[0].price - choices[played].price);
  const grade = played === 0 ? "best" : gradeOf(loss, choices[0], choices[played]);
  return { ...advice, played, loss, grade, kind: kindOf(advice, choices[played]) };
}
