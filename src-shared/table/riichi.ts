import { arrangeHonors, arrangeSuit } from "../hand/arrangements";
import { type Hand, KEY_STEP, copyHand, keyAround, removeKind, tilesOf } from "../hand/hand";
import { isClosed } from "../hand/meld";
import { shanten } from "../hand/shanten";
import { shantenWithout, waits, waitsWithout } from "../hand/waits";
import type { Rules } from "../rules/schema";
import { type Kind, type Tile, isHonor, kindOf, suitOf } from "../tiles/tile";
import { inRiver } from "./furiten";
import type { PlayerState, TableState } from "./state";

export function isInRange(score: number, { min_score, max_score }: Rules): boolean {
  return (min_score === null || score >= min_score) && (max_score === null || score <= max_score);
}

export type RiichiObstacle = "alreadyInRiichi" | "riichiOpenHand" | "riichiPoints" | "riichiTooLate";

/** What, apart from the shape of its hand, keeps the seat on turn from declaring riichi. */
export function riichiObstacle(table: TableState, rules: Rules): RiichiObstacle | null {
  const player = table.players[table.turn];
  const score = table.scores[table.turn];
  if (player.riichi !== "none") return "alreadyInRiichi";
  if (!isClosed(player.melds)) return "riichiOpenHand";
  if (rules.riichi_needs_stick && score < rules.riichi_stick) return "riichiPoints";
  if (rules.riichi_needs_score_in_range && !isInRange(score, rules)) return "riichiPoints";
  return table.live < rules.riichi_min_tiles ? "riichiTooLate" : null;
}

export function canDeclareWith(player: PlayerState, discard: Kind, rules: Rules): boolean {
  if (shantenWithout(player.hand, discard) !== 0) return false;
  return (
    rules.furiten_riichi ||
    !waitsWithout(player.hand, discard).some((wait) => wait === discard || inRiver(player, wait))
  );
}

/** The different tiles with which the seat on turn can declare riichi. */
export function riichiDiscards(table: TableState, rules: Rules): Tile[] {
  const player = table.players[table.turn];
  if (shanten(player.hand) > 0) return [];
  return [...new Set(tilesOf(player.hand))].filter((tile) => canDeclareWith(player, kindOf(tile), rules));
}

/** Whether the three tiles are a triplet in every reading, on every wait. `hand` holds the fourth as well. */
function isAlwaysTriplet(hand: Hand, kind: Kind, winning: readonly Kind[]): boolean {
  const arrange = isHonor(kind) ? arrangeHonors : arrangeSuit;
  const key = keyAround(hand, kind) - KEY_STEP[kind];
  return winning.every((wait) =>
    arrange(key + (suitOf(wait) === suitOf(kind) ? KEY_STEP[wait] : 0)).every(
      ({ triplets }) => (triplets >> (kind % 9)) & 1,
    ),
  );
}

/** Whether a hand in riichi may make an ankan of the kind that it has just drawn. */
export function allowsAnkanInRiichi(hand: Hand, kind: Kind, rules: Rules): boolean {
  if (rules.riichi_ankan === "never") return false;
  const before = waitsWithout(hand, kind);
  const rest = copyHand(hand);
  for (let copy = 0; copy < 4; copy++) removeKind(rest, kind);
  if (waits(rest).join() !== before.join()) return false;
  return rules.riichi_ankan === "same_waits" || isAlwaysTriplet(hand, kind, before);
}
