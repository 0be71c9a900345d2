/** The legal actions of a seat, from what that seat can see. They are listed in the order of the RiichiLab protocol. */
import { type Hand, redsOf, tilesOfKind } from "../hand/hand";
import { isKan } from "../hand/meld";
import { shanten } from "../hand/shanten";
import { shantenWith } from "../hand/waits";
import type { Rules } from "../rules/schema";
import { MAX_KANS } from "../rules/wall";
import { scoreWin } from "../scoring/score";
import { lowestBit } from "../tiles/kind-masks";
import { EAST, HIDDEN, KIND_COUNT, type Kind, NORTH, type Tile, kindOf, sortTiles, tileOf } from "../tiles/tile";
import { type Action, HORA, KITA, NINE_TERMINALS, PASS, REACH, discardAction } from "./actions";
import { addChis, addDaiminkan, addPons, kuikaeKinds } from "./calls";
import type { Offer } from "./events";
import { isFuriten } from "./furiten";
import { allowsAnkanInRiichi, canDeclareWith, riichiDiscards, riichiObstacle } from "./riichi";
import { type PlayerState, type TableState, isFirstTurn, seatAfter } from "./state";
import { currentWin } from "./win";

export const canMakeKan = (table: TableState): boolean => table.live > 0 && table.kans < MAX_KANS;

/** Four kans by more than one player: the round ends unless the next discard is won. */
export function isFourKanAbort(table: TableState, rules: Rules): boolean {
  if (table.kans < MAX_KANS || !rules.abort_four_kans) return false;
  return table.players.filter(({ melds }) => melds.some(isKan)).length > 1;
}

function addDiscardsOf(actions: Action[], hand: Hand, mask: number, firstKind: Kind, drawn: Tile): void {
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    const kind = firstKind + lowestBit(rest);
    const reds = redsOf(hand, kind);
    const plain = tileOf(kind);
    const red = tileOf(kind, true);
    if (hand.counts[kind] - reds > (plain === drawn ? 1 : 0)) actions.push(discardAction(plain, false));
    if (reds > 0 && reds > (red === drawn ? 1 : 0)) actions.push(discardAction(red, false));
  }
}

/** Each different tile in hand order, then the drawn one. */
function addDiscards(actions: Action[], { hand }: PlayerState, drawn: Tile | null): void {
  addDiscardsOf(actions, hand, hand.suitedMask, 0, drawn ?? HIDDEN);
  addDiscardsOf(actions, hand, hand.honorMask, EAST, drawn ?? HIDDEN);
  if (drawn !== null) actions.push(discardAction(drawn, true));
}

function discardsWhere(player: PlayerState, drawn: Tile | null, allowed: (kind: Kind) => boolean): Action[] {
  const discards: Action[] = [];
  addDiscards(discards, player, drawn);
  return discards.filter((action) => action.type === "dahai" && allowed(kindOf(action.pai)));
}

function addAnkan(actions: Action[], { hand }: PlayerState, kind: Kind): void {
  const consumed = tilesOfKind(hand, kind);
  actions.push({ type: "ankan", pai: consumed[3], consumed });
}

function addKans(actions: Action[], player: PlayerState, drawn: Tile, rules: Rules): void {
  const { hand } = player;
  if (player.riichi === "accepted") {
    const kind = kindOf(drawn);
    if (hand.counts[kind] === 4 && allowsAnkanInRiichi(hand, kind, rules)) addAnkan(actions, player, kind);
    return;
  }
  // A hand has at least two more tiles than kinds and pairs only if it holds four of a kind, or two triplets.
  if (hand.size - hand.kinds - hand.pairs >= 2) {
    for (let kind = 0; kind < KIND_COUNT; kind++) if (hand.counts[kind] === 4) addAnkan(actions, player, kind);
  }
  for (const { type, kind, tiles } of player.melds) {
    if (type === "pon" && hand.counts[kind] > 0) {
      actions.push({ type: "kakan", pai: tilesOfKind(hand, kind)[0], consumed: sortTiles(tiles) });
    }
  }
}

/** For the seat on turn, after its draw, its call or its riichi declaration. */
export function turnActions(table: TableState, rules: Rules): Action[] {
  const { turn, drawn } = table;
  const player = table.players[turn];
  if (drawn === null) {
    const [pai, first, second] = player.melds[player.melds.length - 1].tiles;
    const banned = kuikaeKinds(pai, first, second, rules);
    return discardsWhere(player, null, (kind) => !banned.includes(kind));
  }
  if (player.riichi === "declared") return discardsWhere(player, drawn, (kind) => canDeclareWith(player, kind, rules));

  const actions: Action[] = [];
  const distance = shanten(player.hand);
  const locked = player.riichi === "accepted";
  if (distance < 0 && scoreWin(currentWin(table, rules, turn, drawn), rules)) actions.push(HORA);
  if (locked) actions.push(discardAction(drawn, true));
  else addDiscards(actions, player, drawn);
  if (distance <= 0 && !riichiObstacle(table, rules) && riichiDiscards(table, rules).length > 0) actions.push(REACH);
  if (canMakeKan(table)) addKans(actions, player, drawn, rules);
  if (rules.abort_nine_terminals && player.hand.orphanKinds >= 9 && isFirstTurn(table, turn))
    actions.push(NINE_TERMINALS);
  if (rules.nukidora && table.live > 0 && (locked ? kindOf(drawn) === NORTH : player.hand.counts[NORTH] > 0))
    actions.push(KITA);
  return actions;
}

/** Only thirteen orphans can rob an ankan, and only under some rules. */
export function isOpenToRon(offer: Offer, player: PlayerState, rules: Rules): boolean {
  return offer.type !== "ankan" || (rules.kokushi_robs_ankan && player.hand.orphanKinds >= 12);
}

function canRon(table: TableState, rules: Rules, seat: number, offer: Offer): boolean {
  const player = table.players[seat];
  if (shanten(player.hand) > 0 || shantenWith(player.hand, kindOf(offer.pai)) >= 0) return false;
  if (!isOpenToRon(offer, player, rules)) return false;
  return !isFuriten(player) && scoreWin(currentWin(table, rules, seat, offer.pai), rules) !== null;
}

export const allowsChi = (table: TableState, seat: number, discarder: number): boolean =>
  table.players.length === 4 && seatAfter(table, discarder) === seat;

/** For another seat, on the tile on offer. Empty when there is nothing to ask it. */
export function claimActions(table: TableState, rules: Rules, seat: number): Action[] {
  const { offer } = table;
  const actions: Action[] = [];
  if (offer === null || offer.actor === seat) return actions;
  const { hand, riichi } = table.players[seat];
  if (canRon(table, rules, seat, offer)) actions.push(HORA);
  if (offer.type === "dahai" && riichi === "none" && table.live > 0 && !isFourKanAbort(table, rules)) {
    addPons(actions, hand, offer.pai, rules);
    if (canMakeKan(table)) addDaiminkan(actions, hand, offer.pai);
    if (allowsChi(table, seat, offer.actor)) addChis(actions, hand, offer.pai, rules);
  }
  if (actions.length > 0) actions.push(PASS);
  return actions;
}
