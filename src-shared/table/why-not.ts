/** Why an action that is not among the legal ones is not. `i18n/en/illegal.ts` words each reason. */
import { type Hand, copiesOf } from "../hand/hand";
import { makesMeld } from "../hand/meld";
import { shanten } from "../hand/shanten";
import { shantenWith, shantenWithout } from "../hand/waits";
import type { illegal } from "../i18n/en/illegal";
import type { Rules } from "../rules/schema";
import { MAX_KANS } from "../rules/wall";
import { scoreWin } from "../scoring/score";
import type { Win } from "../scoring/win";
import { NORTH, type Tile, isRed, kindOf } from "../tiles/tile";
import type { Action } from "./actions";
import type { Offer } from "./events";
import { isFuriten } from "./furiten";
import { allowsChi, isFourKanAbort, isOpenToRon } from "./legal";
import { riichiObstacle } from "./riichi";
import { type TableState, isFirstTurn } from "./state";
import { currentWin } from "./win";

export type IllegalReason = keyof typeof illegal;

/** An action as a seat asked for it, perhaps with parts left out. */
export interface Attempt {
  type: Action["type"];
  pai?: Tile | null;
  consumed?: readonly Tile[];
}

function whyNotHeld(hand: Hand, tiles: readonly Tile[]): IllegalReason | null {
  for (const tile of tiles) {
    if (tiles.filter((other) => kindOf(other) === kindOf(tile)).length > hand.counts[kindOf(tile)]) return "notInHand";
    if (tiles.filter((other) => other === tile).length > copiesOf(hand, tile))
      return isRed(tile) ? "fiveIsPlain" : "fiveIsRed";
  }
  return null;
}

/** For a win that does not score. */
export function whyNoScore(win: Win, rules: Rules): IllegalReason {
  if (shantenWith(win.hand, kindOf(win.tile)) >= 0) return "incomplete";
  return scoreWin(win, { ...rules, min_han: 1 }) ? "minHan" : "noYaku";
}

function whyNoKan(table: TableState): IllegalReason | null {
  if (table.live === 0) return "wallEmpty";
  return table.kans >= MAX_KANS ? "fifthKan" : null;
}

function whyNotClaim(table: TableState, rules: Rules, seat: number, offer: Offer, attempt: Attempt): IllegalReason {
  const player = table.players[seat];
  const { type, pai, consumed = [] } = attempt;
  if (type === "hora") {
    if (shantenWith(player.hand, kindOf(offer.pai)) >= 0) return "incomplete";
    if (!isOpenToRon(offer, player, rules)) return "robAnkan";
    return isFuriten(player) ? "furiten" : whyNoScore(currentWin(table, rules, seat, offer.pai), rules);
  }
  if (type !== "chi" && type !== "pon" && type !== "daiminkan") return "notYourTurn";
  if (offer.type !== "dahai") return "nothingToCall";
  if ((pai ?? offer.pai) !== offer.pai) return "notTheDiscard";
  if (player.riichi !== "none") return "lockedByRiichi";
  if (table.live === 0) return "wallEmpty";
  if (isFourKanAbort(table, rules)) return "fourKans";
  if (type === "chi" && !allowsChi(table, seat, offer.actor)) return rules.players === 4 ? "chiSeat" : "noChi";
  if (!makesMeld(type, [offer.pai, ...consumed])) return "notASet";
  return whyNotHeld(player.hand, consumed) ?? (type === "daiminkan" ? "fifthKan" : "onlyKuikaeLeft");
}

function whyNotDiscard(table: TableState, tile: Tile): IllegalReason {
  const { hand, riichi } = table.players[table.turn];
  const notHeld = whyNotHeld(hand, [tile]);
  if (notHeld) return notHeld;
  if (riichi === "none") return "kuikae";
  if (riichi === "accepted") return "lockedByRiichi";
  return shantenWithout(hand, kindOf(tile)) > 0 ? "breaksTenpai" : "furitenRiichi";
}

function whyNotOwnKan(table: TableState, attempt: Attempt): IllegalReason {
  const { hand, melds } = table.players[table.turn];
  const [first, ...rest] = attempt.consumed ?? [];
  if (attempt.type === "ankan") {
    if (!makesMeld("ankan", [first, ...rest])) return "notASet";
    return whyNotHeld(hand, [first, ...rest]) ?? whyNoKan(table) ?? "riichiAnkan";
  }
  if (!melds.some(({ type, kind }) => type === "pon" && kind === kindOf(first))) return "noPon";
  return whyNotHeld(hand, [attempt.pai ?? first]) ?? whyNoKan(table) ?? "notASet";
}

function whyNotOnTurn(table: TableState, rules: Rules, attempt: Attempt): IllegalReason {
  const { turn, drawn } = table;
  const { hand, riichi } = table.players[turn];
  if (attempt.type === "dahai" && typeof attempt.pai === "number") return whyNotDiscard(table, attempt.pai);
  if (drawn === null || riichi === "declared") return "mustDiscard";
  switch (attempt.type) {
    case "hora":
      return whyNoScore(currentWin(table, rules, turn, drawn), rules);
    case "reach":
      return riichiObstacle(table, rules) ?? (shanten(hand) > 0 ? "notTenpai" : "furitenRiichi");
    case "ankan":
    case "kakan":
      return whyNotOwnKan(table, attempt);
    case "kita":
      if (!rules.nukidora) return "notInRules";
      if (typeof attempt.pai === "number" && kindOf(attempt.pai) !== NORTH) return "notNorth";
      if (hand.counts[NORTH] === 0) return "notInHand";
      return table.live === 0 ? "wallEmpty" : "lockedByRiichi";
    case "ryukyoku":
      if (!rules.abort_nine_terminals) return "notInRules";
      return isFirstTurn(table, turn) ? "tooFewTerminals" : "notFirstTurn";
    case "chi":
    case "pon":
    case "daiminkan":
      return "nothingToCall";
    default:
      return "mustDiscard";
  }
}

export function whyNot(table: TableState, rules: Rules, seat: number, attempt: Attempt): IllegalReason {
  if (table.results.length > 0) return "roundOver";
  if (table.offer === null) return seat === table.turn ? whyNotOnTurn(table, rules, attempt) : "notYourTurn";
  return seat === table.offer.actor ? "notYourTurn" : whyNotClaim(table, rules, seat, table.offer, attempt);
}
