/** The options that are ruled out whatever their price, because they narrow a hand for good. */
import { isClosed } from "../../src-shared/hand/meld";
import { shanten } from "../../src-shared/hand/shanten";
import type { Action } from "../../src-shared/table/actions";
import { sumOf } from "./model";
import type { RuledOut, YakuRoute } from "./options";
import type { Outlook } from "./outlook";
import { type Prospect, atStart } from "./prospects";

/** With this few draws left, a call that makes tenpai is worth its noten payments even without a yaku. */
const LATE_TURNS = 4;
/** The least chance of tsumo for a riichi that cannot ron. */
const LIKELY_TSUMO = 0.2;
/** A new indicator is worth this share of a win's value, to a hand that is closed (with its ura) and to an open one. */
const NEW_DORA = { closed: 0.26, open: 0.17 };
/** What a daiminkan must gain beyond that, since it gives up three tiles that could have been thrown in safety. */
const DAIMINKAN_PENALTY = 100;
/** A hand short of tenpai may lose this share of its ukeire to a kan, since the kan draws at once. */
const UKEIRE_SPARED = 0.25;

/** Expected losses this close count as equal. */
const AS_SAFE = 30;
/** A hand that the search gives more than this chance has a yaku, even if it is none that the planner follows. */
const FAINT_CHANCE = 0.01;

export const routesOf = ({ plan, holding, sketch }: Prospect): YakuRoute[] => plan.legalRoutes(holding.hand, sketch);

/** A route is locked in when it costs at most one tile more than the quickest finish. A flush may cost two. */
function hasLockedRoute({ plan, holding, sketch, source }: Prospect): boolean {
  return plan.legalRoutes(holding.hand, sketch, true).some(({ yaku, distance }) => {
    const slack = yaku.includes("honitsu") || yaku.includes("chinitsu") ? 2 : 1;
    return distance <= shanten(source.hand) + 1 + slack;
  });
}

export function callGate({ situation }: Outlook, prospect: Prospect): RuledOut | null {
  if (prospect.shanten === 0 && situation.turns <= LATE_TURNS) return null;
  return hasLockedRoute(prospect) ? null : "callWithoutYaku";
}

export function riichiGate(outlook: Outlook, prospect: Prospect): RuledOut | null {
  const { searched } = prospect;
  if (!searched?.riichi || searched.canRon) return null;
  if (!searched.canTsumo) return prospect.ukeire.tiles > 0 ? "riichiShortOfHan" : null;
  return atStart(outlook, prospect, searched.riichi.chance) < LIKELY_TSUMO ? "riichiNeedsUnlikelyTsumo" : null;
}

/** A discard may not leave the hand without a route that every other draw would finish, if one as safe keeps one. */
export function discardGate(
  { situation, pressure }: Outlook,
  prospect: Prospect,
  prospects: readonly Prospect[],
): RuledOut | null {
  // With a minimum of one, riichi is always a route.
  if (situation.rules.min_han === 1 && isClosed(prospect.holding.melds)) return null;
  if (situation.turns <= LATE_TURNS || pressure >= 1) return null;
  const isAlive = (some: Prospect): boolean => routesOf(some).some(({ distance }) => distance * 2 <= situation.turns);
  if (
    prospect.shanten === 0 ||
    (prospect.searched?.quiet.chance[situation.turns] ?? 0) > FAINT_CHANCE ||
    isAlive(prospect)
  )
    return null;
  return prospects.some((other) => other.headStart === 0 && other.loss <= prospect.loss + AS_SAFE && isAlive(other))
    ? "discardLeavesNoRoute"
    : null;
}

/** What a kan's new indicator gains the seat, less what it gains those likely to win, and a daiminkan's penalty. */
export function kanBonus(
  { situation, defense, forecast, stakes }: Outlook,
  prospect: Prospect,
  action: Action,
  gain: number,
): number {
  const { table, rules } = situation;
  const penalty = action.type === "daiminkan" ? DAIMINKAN_PENALTY : 0;
  if (!rules.dora || !rules.kan_dora) return -penalty;
  const share = (closed: boolean): number => (closed ? NEW_DORA.closed : NEW_DORA.open);
  // The seat pays for about a third of the others' wins, by ron or as its share of a tsumo.
  const theirs = sumOf(defense.threats, ({ seat, tenpaiChance }, index) => {
    const wins = Math.max(tenpaiChance / 2, (forecast.winShares[index] * (1 - forecast.drawChance)) / 2);
    return (wins * share(isClosed(table.players[seat].melds)) * stakes.dealIn[index]) / (rules.players - 1);
  });
  return Math.max(0, gain) * share(isClosed(prospect.holding.melds)) - theirs - penalty;
}

/** `instead` is the best discard, or the pass. The checks run in a fixed order, and the first that fails is the reason. */
export function kanGate(
  outlook: Outlook,
  prospect: Prospect,
  action: Action,
  instead: Prospect,
  bonus: number,
): RuledOut | null {
  const { me } = outlook.situation;
  if (me.riichi === "accepted") return null;
  const before = shanten(me.hand);
  if (action.type === "daiminkan" && isClosed(me.melds) && before === 0) return "kanOpensTenpai";
  if (prospect.shanten > Math.max(0, before)) return "kanWorsensShape";
  const spared = prospect.shanten === 0 ? 0 : UKEIRE_SPARED;
  if (prospect.shanten === instead.shanten && prospect.ukeire.tiles < instead.ukeire.tiles * (1 - spared))
    return "kanShrinksWait";
  if (outlook.play.gates && !canWinAfterKan(prospect)) return "kanShortOfHan";
  if (outlook.pressure >= 1 && (instead.shanten > Math.max(0, before) || prospect.shanten >= 2))
    return "kanWhileFolding";
  return bonus < 0 ? "kanDoraHelpsOthers" : null;
}

/** At tenpai this is the engine's own scoring of each wait. */
function canWinAfterKan(prospect: Prospect): boolean {
  const { searched, holding } = prospect;
  if (prospect.shanten > 0 || !searched)
    return isClosed(holding.melds) ? routesOf(prospect).length > 0 : hasLockedRoute(prospect);
  return searched.canTsumo;
}
