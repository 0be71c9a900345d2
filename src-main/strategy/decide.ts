/**
 * The rule-based strategy: pure functions of what one seat can see.
 *
 * A win is always taken. Nine terminals abort the round unless thirteen orphans is live. Every other option is priced
 * as the chance to win times what the win pays, less the expected cost of dealing in, and the best that no gate rules
 * out is played.
 */
import { shanten } from "../../src-shared/hand/shanten";
import { waits } from "../../src-shared/hand/waits";
import { scoreWin } from "../../src-shared/scoring/score";
import type { Action } from "../../src-shared/table/actions";
import { turnActions } from "../../src-shared/table/legal";
import { currentWin } from "../../src-shared/table/win";
import { ALL_KINDS, isOrphan } from "../../src-shared/tiles/tile";
import { type Appraisal, appraise } from "./appraise";
import { isCall, releasedKind } from "./candidates";
import { routesOf } from "./gates";
import { sumOf } from "./model";
import type { PricedOption, RuledOut, StrategySettings } from "./options";
import { Outlook } from "./outlook";
import { hanOf } from "./plan/aims";
import { atStart, lineOf, sketchedChance } from "./prospects";
import type { Situation } from "./situation";
import type { PublicGameView } from "./view";

const offered = ({ legal_actions }: PublicGameView, type: Action["type"]): Action | undefined =>
  legal_actions.find((action) => action.type === type);

/** Ten kinds are three tiles from tenpai, which is worth more than a redeal while the other three can be had. */
function isKokushiLive(situation: Situation): boolean {
  const { me, unseen } = situation;
  const obtainable = ALL_KINDS.every((kind) => !isOrphan(kind) || me.hand.counts[kind] + unseen[kind] > 0);
  return me.hand.orphanKinds >= 10 && obtainable && hanOf(situation, "kokushi", false) > 0;
}

/** Riichi and its tile are one choice, so the tile is chosen by going back to the view in which riichi was declared. */
function beforeDeclaring({ player, rules, table }: PublicGameView): PublicGameView {
  const before = { ...table, players: table.players.with(player, { ...table.players[player], riichi: "none" }) };
  return { player, rules, table: before, legal_actions: turnActions(before, rules) };
}

const hasDeclared = ({ player, table }: PublicGameView): boolean => table.players[player].riichi === "declared";

/** The move to play: at full strength the first of `priceOptions`, without the work of describing the others. */
export function decide(view: PublicGameView, settings: StrategySettings = {}): Action {
  const forced =
    view.legal_actions.length === 1 ? view.legal_actions[0] : offered(view, "hora") ?? offered(view, "tenpai");
  if (forced) return forced;
  if (hasDeclared(view) || offered(view, "ryukyoku")) return priceOptions(view, settings)[0].action;
  const outlook = new Outlook(view, settings);
  const { options, ruledOut } = appraise(outlook);
  const best = options.find((option) => !ruledOut(option)) ?? options[0];
  return (slip(outlook, best, options) ?? best).action;
}

/** The worse discard that a weaker level sometimes makes, as a person does. */
function slip({ play, situation }: Outlook, best: Appraisal, options: readonly Appraisal[]): Appraisal | undefined {
  const slips = play.overlooks > 0 && situation.me.river.length % 2 === 1;
  if (!slips || best.action.type !== "dahai" || best.prospect.shanten === 0) return undefined;
  return options.filter(({ action }) => action.type === "dahai").at(play.overlooks);
}

function described(
  outlook: Outlook,
  { action, discard, prospect, price }: Appraisal,
  ruledOut: RuledOut | null,
): PricedOption {
  const { searched, sketch, shanten, ukeire } = prospect;
  const line = searched && lineOf(searched, action);
  const kind = releasedKind(prospect);
  return {
    action,
    discard,
    price: Math.round(price),
    shanten,
    ukeire,
    winChance: line ? atStart(outlook, prospect, line.chance) : sketchedChance(outlook, prospect, sketch.reach),
    value: Math.round(line ? line.points : sketch.points),
    dealInRisk: kind === null ? 0 : outlook.defense.risk(kind),
    dealInCost: kind === null ? 0 : Math.round(outlook.defense.cost(kind)),
    routes: routesOf(prospect),
    ruledOut,
  };
}

/** An option that ends the round, or comes after its last discard. */
function closing({ situation }: Outlook, action: Action, price: number): PricedOption {
  const { hand } = situation.me;
  const kinds = hand.size % 3 === 1 ? waits(hand) : [];
  const ukeire = { kinds, tiles: sumOf(kinds, (kind) => situation.unseen[kind]) };
  const nothing = { winChance: 0, value: 0, dealInRisk: 0, dealInCost: 0, routes: [], ruledOut: null };
  return { action, discard: null, price: Math.round(price), shanten: shanten(hand), ukeire, ...nothing };
}

function winning(outlook: Outlook, action: Action): PricedOption {
  const { situation, stakes } = outlook;
  const { table, rules, player } = situation;
  const tile = table.offer?.pai ?? table.drawn;
  const base = (tile !== null && scoreWin(currentWin(table, rules, player, tile), rules)?.base) || 0;
  const tsumo = table.offer === null;
  const won = { shanten: -1, ukeire: { kinds: [], tiles: 0 }, winChance: 1, value: stakes.points(base, tsumo) };
  return { ...closing(outlook, action, stakes.win(base, tsumo)), ...won };
}

function playingOn(outlook: Outlook): PricedOption[] {
  const { options, ruledOut } = appraise(outlook);
  const gated = options.map((option) => ({ option, reason: ruledOut(option) }));
  const ordered = [...gated.filter(({ reason }) => !reason), ...gated.filter(({ reason }) => reason)];
  return ordered
    .filter(
      ({ option: { action } }, place) =>
        !isCall(action) || ordered.findIndex(({ option }) => option.action === action) === place,
    )
    .map(({ option, reason }) => described(outlook, option, reason));
}

const overruled = (options: PricedOption[], ruledOut: RuledOut): PricedOption[] =>
  options.map((option) => ({ ...option, ruledOut }));

/**
 * Every legal action, best first, with those that are ruled out last. Riichi is listed once for each discard that can
 * declare it, and a chi or pon once, with its best discard.
 */
export function priceOptions(view: PublicGameView, settings: StrategySettings = {}): PricedOption[] {
  if (hasDeclared(view)) {
    return playingOn(new Outlook(beforeDeclaring(view), settings)).flatMap((option) =>
      option.action.type === "reach" && option.discard ? { ...option, action: option.discard, discard: null } : [],
    );
  }
  const outlook = new Outlook(view, settings);
  const show = offered(view, "tenpai");
  if (show) {
    const prices = view.legal_actions.map((action) =>
      closing(outlook, action, action === show ? outlook.stakes.tenpai : 0),
    );
    return prices.sort((a, b) => Number(b.action === show) - Number(a.action === show));
  }
  let options = playingOn(outlook);
  const abort = offered(view, "ryukyoku");
  if (abort) {
    const redeal = closing(outlook, abort, outlook.stakes.redeal);
    options = isKokushiLive(outlook.situation)
      ? [...options, ...overruled([redeal], "thirteenOrphansLive")]
      : [redeal, ...overruled(options, "redealIsBetter")];
  }
  const win = offered(view, "hora");
  return win ? [winning(outlook, win), ...overruled(options, "winAvailable")] : options;
}
