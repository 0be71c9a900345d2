/** What one opponent's discards and melds say: whether the hand is tenpai, and what it would cost. */
import { handOf } from "../../../src-shared/hand/hand";
import { isClosed } from "../../../src-shared/hand/meld";
import { tileSet } from "../../../src-shared/rules/wall";
import { inRiver } from "../../../src-shared/table/furiten";
import type { PlayerState } from "../../../src-shared/table/state";
import { isHonor, isOrphan, isRed, kindOf, suitOf } from "../../../src-shared/tiles/tile";
import { type Facts, sumOf } from "../model";
import { MAX_TURNS, type Situation, depthOf, doraHeld, yakuhaiHan } from "../situation";

const NO_HAND = handOf([]);

export const openMelds = ({ melds }: PlayerState): number => sumOf(melds, ({ type }) => Number(type !== "ankan"));

export interface Flush {
  suit: number;
  /** From 0 for no sign to 1 for a plain case. */
  signs: number;
}

/** The suit that an open hand may be collecting: its melds fit the suit, and its early discards are of the others. */
export function flushOf({ rules }: Situation, { melds, river }: PlayerState): Flush {
  const best = { suit: -1, signs: 0 };
  if (isClosed(melds)) return best;
  const thrown = [0, 0, 0, 0];
  for (const { tile } of river.slice(0, 8)) thrown[suitOf(kindOf(tile))]++;
  const suitedMelds = sumOf(melds, ({ kind }) => Number(!isHonor(kind)));
  for (const suit of [0, 1, 2]) {
    const fits = melds.every(({ kind }) => isHonor(kind) || suitOf(kind) === suit);
    if (!fits || tileSet(rules).copies[suit * 9 + 4] === 0) continue;
    const others = Math.min(3, thrown[(suit + 1) % 3]) + Math.min(3, thrown[(suit + 2) % 3]);
    const signs = Math.min(1, (others - 2 * thrown[suit] + suitedMelds + melds.length / 2 - 4) / 4);
    if (signs > best.signs) Object.assign(best, { suit, signs });
  }
  return best;
}

/** Whether the player's last discard was a risk against somebody's riichi; null without a riichi to go by. */
function isPushing({ table }: Situation, player: PlayerState): boolean | null {
  const declared = table.players.find((other) => other !== player && other.riichi === "accepted");
  const last = player.river.at(-1);
  if (!declared || !last) return null;
  const kind = kindOf(last.tile);
  const timesPassed = sumOf(declared.passed, (passed) => Number(passed === kind));
  return !isHonor(kind) && !inRiver(declared, kind) && timesPassed === 1;
}

/** For a player who has not declared riichi. */
export function tenpaiFacts(situation: Situation, seat: number): Facts {
  const player = situation.table.players[seat];
  const { river } = player;
  const melds = openMelds(player);
  const turn = Math.log(1 + Math.min(river.length, MAX_TURNS));
  const fromHand = river.filter(({ tsumogiri }) => !tsumogiri);
  const streak = Math.min(4, river.length - 1 - river.findLastIndex(({ tsumogiri }) => !tsumogiri));
  const flush = flushOf(situation, player);
  const pushing = isPushing(situation, player);
  return {
    closed: melds === 0,
    oneMeld: melds === 1,
    twoMelds: melds === 2,
    threeMelds: melds === 3,
    fourMelds: melds === 4,
    turn,
    turnIfOpen: melds > 0 && turn,
    turnByMelds: turn * Math.min(melds, 3),
    tsumogiriStreak: melds === 0 && streak,
    tsumogiriStreakIfOpen: melds > 0 && streak,
    middleTilesFromHand: Math.min(
      5,
      sumOf(fromHand, ({ tile }) => Number(depthOf(kindOf(tile)) >= 3)),
    ),
    lateMiddleTilesFromHand: sumOf(river.slice(-3), (late) =>
      Number(!late.tsumogiri && depthOf(kindOf(late.tile)) >= 3),
    ),
    threwDora: river.some(({ tile }) => isRed(tile) || situation.dora[kindOf(tile)] > 0),
    flush: flush.signs,
    flushOverflows: fromHand.slice(-3).some(({ tile }) => suitOf(kindOf(tile)) === flush.suit) && flush.signs,
    pushesIntoRiichi: pushing === true,
    yieldsToRiichi: pushing === false,
    threePlayers: situation.rules.players === 3,
  };
}

/** For the points of a ron by a player who is not the dealer. */
export function valueFacts(situation: Situation, seat: number): Facts {
  const { table, rules, dora, unseen, unseenReds } = situation;
  const player = table.players[seat];
  const { melds } = player;
  const riichi = player.riichi !== "none";
  const open = !isClosed(melds);
  const shown = doraHeld(situation, { ...player, hand: NO_HAND });
  const yakuhai = sumOf(melds, ({ kind }) => yakuhaiHan(table, seat, kind));
  const loose = sumOf(dora, (han, kind) => han * unseen[kind]) + sumOf(unseenReds, (reds) => reds);
  return {
    always: 1,
    riichi,
    open,
    ippatsu: player.ippatsu,
    doraShown: open && Math.min(shown, 3),
    doraShownIfClosed: !open && Math.min(shown, 3),
    doraShownPastThree: Math.min(5, Math.max(0, shown - 3)),
    doraUnseen: Math.log(1 + loose),
    doraUnseenIfOpen: open && Math.log(1 + loose),
    extraUra: riichi && rules.kan_ura_dora && Math.max(0, table.indicators.length - 1),
    yakuhaiShown: yakuhai,
    flush: flushOf(situation, player).signs,
    allTriplets: melds.length >= 2 && melds.every(({ type }) => type !== "chi"),
    allSimples: open && melds.every(({ tiles }) => !tiles.some((tile) => isOrphan(kindOf(tile)))),
    threePlayers: rules.players === 3,
  };
}
