/** What a seat can work out about its own hand. It informs the player; what may be played is the host's to say. */
import { copyHand, removeTile } from "../../src-shared/hand/hand";
import { shanten } from "../../src-shared/hand/shanten";
import { shantenWith, waits } from "../../src-shared/hand/waits";
import type { Rules } from "../../src-shared/rules/schema";
import { winPoints } from "../../src-shared/scoring/points";
import { HORA, REACH } from "../../src-shared/table/actions";
import { apply } from "../../src-shared/table/apply";
import { inRiver, isGenbutsu } from "../../src-shared/table/furiten";
import { claimActions, turnActions } from "../../src-shared/table/legal";
import type { TableState } from "../../src-shared/table/state";
import { unseenCounts } from "../../src-shared/table/unseen";
import { type IllegalReason, whyNot } from "../../src-shared/table/why-not";
import { scoreWait } from "../../src-shared/table/win";
import { type Kind, type Tile, kindOf, tileOf } from "../../src-shared/tiles/tile";

export interface Wait {
  kind: Kind;
  /** Copies that the seat cannot see. */
  left: number;
  /** What the hand would earn each way, or null where it could not win. */
  ron: number | null;
  tsumo: number | null;
}

export interface Outlook {
  waits: Wait[];
  furiten: boolean;
}

/** The table as it will be once the seat has said riichi. */
export function afterRiichi(table: TableState, seat: number): TableState {
  const next = structuredClone(table);
  apply(next, { type: "reach", actor: seat });
  return next;
}

/** The waits of a hand that is tenpai, or that would be after this discard. */
export function outlookOf(table: TableState, rules: Rules, seat: number, discard: Tile | null): Outlook | null {
  const player = table.players[seat];
  const hand = copyHand(player.hand);
  const discarding = hand.size % 3 === 2;
  if (discarding) {
    if (discard === null) return null;
    removeTile(hand, discard);
  }
  const kinds = waits(hand);
  if (kinds.length === 0) return null;
  const unseen = unseenCounts(table, rules, seat);
  const worth = (kind: Kind, tsumo: boolean): number | null => {
    const score = scoreWait(table, rules, seat, hand, tileOf(kind), tsumo);
    return score && winPoints(score.base, seat === table.dealer, tsumo, rules);
  };
  // A discard ends the furiten that comes of a passed tile, except in riichi.
  const blocks = discarding && player.riichi !== "accepted" ? inRiver : isGenbutsu;
  return {
    waits: kinds.map((kind) => ({ kind, left: unseen[kind], ron: worth(kind, false), tsumo: worth(kind, true) })),
    furiten: kinds.some((kind) => blocks(player, kind) || (discarding && discard !== null && kind === kindOf(discard))),
  };
}

/** Why a button that the player may be looking for is missing: the hand is complete, or closed and tenpai. */
export function missingButton(table: TableState, rules: Rules, seat: number): IllegalReason | null {
  const { offer, drawn, turn, results } = table;
  const { hand } = table.players[seat];
  if (results.length > 0) return null;
  if (offer) {
    if (offer.actor === seat || shantenWith(hand, kindOf(offer.pai)) >= 0) return null;
    return claimActions(table, rules, seat).includes(HORA) ? null : whyNot(table, rules, seat, HORA);
  }
  if (turn !== seat || drawn === null || shanten(hand) > 0) return null;
  const wanted = shanten(hand) < 0 ? HORA : REACH;
  if (turnActions(table, rules).includes(wanted)) return null;
  const reason = whyNot(table, rules, seat, wanted);
  return ["alreadyInRiichi", "riichiOpenHand", "mustDiscard"].includes(reason) ? null : reason;
}
