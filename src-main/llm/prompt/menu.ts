/** The legal moves as the model sees them. Riichi and its tile are one choice, as are a drawn tile and a held copy. */
import { i18n } from "../../../src-shared/i18n/translate";
import type { Action } from "../../../src-shared/table/actions";
import { formatTiles, tileName } from "../../../src-shared/tiles/notation";
import { type Kind, sortTiles, tileOf } from "../../../src-shared/tiles/tile";
import type { PricedOption } from "../../strategy/options";
import type { PublicGameView } from "../../strategy/view";

export interface Choice {
  /** From 1. It follows from the position alone, never from the prices. */
  id: number;
  label: string;
  option: PricedOption;
}

const ORDER: Action["type"][] = [
  "dahai",
  "reach",
  "chi",
  "pon",
  "daiminkan",
  "ankan",
  "kakan",
  "kita",
  "hora",
  "ryukyoku",
  "tenpai",
  "none",
];

const RUNNERS_UP = 2;
const english = i18n.getFixedT("en");

export const kindsText = (kinds: readonly Kind[]): string => formatTiles(kinds.map((kind) => tileOf(kind)));

function labelOf({ action, discard }: PricedOption, { table, legal_actions }: PublicGameView): string {
  if ("consumed" in action) {
    const fromHand = formatTiles(sortTiles(action.consumed));
    return `${action.type} ${tileName(action.pai)}${action.type === "chi" || action.type === "pon" ? ` with ${fromHand}` : ""}`;
  }
  if (action.type === "dahai") return `discard ${tileName(action.pai)}`;
  if (discard) return `riichi ${tileName(discard.pai)}`;
  if (action.type === "hora") return table.offer ? "ron" : "tsumo";
  if (action.type === "none") return legal_actions.some(({ type }) => type === "tenpai") ? "declare noten" : "pass";
  return { reach: "riichi", kita: "kita", ryukyoku: "abort on nine terminals", tenpai: "show tenpai" }[action.type];
}

function placeOf({ action, discard }: PricedOption): number[] {
  const tiles = "pai" in action ? [action.pai, ...("consumed" in action ? action.consumed : [])] : [discard?.pai ?? 0];
  return [ORDER.indexOf(action.type), ...tiles];
}

function inMenuOrder(a: PricedOption, b: PricedOption): number {
  const [first, second] = [placeOf(a), placeOf(b)];
  return first.map((value, nth) => value - second[nth]).find((difference) => difference !== 0) ?? 0;
}

/** `options` and the result both run from the best, so the first choice is the reference move. */
export function menuOf(options: readonly PricedOption[], view: PublicGameView): Choice[] {
  const labels = options.map((option) => labelOf(option, view));
  const distinct = options.filter((_, nth) => labels.indexOf(labels[nth]) === nth);
  const listed = distinct.toSorted(inMenuOrder);
  return distinct.map((option) => ({ id: listed.indexOf(option) + 1, label: labelOf(option, view), option }));
}

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

function reasons(option: PricedOption): string {
  const { action, discard, price, shanten, ukeire, winChance, value, dealInRisk, dealInCost, routes } = option;
  if (shanten < 0) return `price ${price}, wins ${value}`;
  const parts = [
    `price ${price}`,
    discard && action.type !== "reach" && `then discard ${tileName(discard.pai)}`,
    shanten === 0 ? "tenpai" : `${shanten}-shanten`,
    `ukeire ${ukeire.tiles}`,
    winChance > 0 && `wins ${percent(winChance)} for ${value}`,
    routes.at(0)?.yaku.join(" "),
    dealInRisk >= 0.005 && `deals in ${percent(dealInRisk)} for ${dealInCost}`,
  ];
  return parts.filter(Boolean).join(", ");
}

function runnerUp({ id, option: { price, ruledOut } }: Choice): string {
  return ruledOut ? `${id} (${english(`strategy.ruledOut.${ruledOut}`)})` : `${id} price ${price}`;
}

/** A dozen discards are listed at every turn, so they go without their verb. */
function line({ id, label, option }: Choice): string {
  const leavesTenpai = option.shanten === 0 && (option.action.type === "dahai" || option.action.type === "reach");
  return `${id}:${label.replace("discard ", "")}${leavesTenpai ? `, waits ${kindsText(option.ukeire.kinds)}` : ""}`;
}

export function menuText(menu: readonly Choice[]): string {
  const [reference, ...others] = menu;
  return [
    ...menu.toSorted((a, b) => a.id - b.id).map(line),
    `Reference ${reference.id}: ${reasons(reference.option)}`,
    `Next best ${others.slice(0, RUNNERS_UP).map(runnerUp).join(", ")}`,
  ].join("\n");
}
