/** Which tiles a tenpai opponent may be waiting on, by counting the shapes that the unseen tiles still allow. */
import { inRiver } from "../../../src-shared/table/furiten";
import type { PlayerState } from "../../../src-shared/table/state";
import { ALL_KINDS, type Kind, isHonor, kindOf, suitOf } from "../../../src-shared/tiles/tile";
import { type Facts, sumOf } from "../model";
import type { SafetyReason } from "../options";
import { type Situation, around, countByKind, depthOf, neighbor, yakuhaiHan } from "../situation";
import { flushOf, openMelds } from "./opponent";

/** How readily a player ends on each shape, for one choice of its tiles. The fit corrects these by shape. */
const LIKING = { ryanmen: 1, closed: 0.22, shanpon: 0.6, tanki: 0.5, honor: 2 };
const SIDES = [-1, 1];

/** By kind, 1 for a tile that the player cannot ron. */
function safeKinds(player: PlayerState): number[] {
  const safe = countByKind(player.river);
  for (const kind of player.passed) safe[kind] = 1;
  return safe;
}

function waysToHold(unseen: readonly number[], first: Kind, second: Kind): number {
  return first < 0 || second < 0 ? 0 : unseen[first] * unseen[second];
}

function shapesWaitingOn(
  kind: Kind,
  unseen: readonly number[],
  safe: readonly number[],
): Record<"ryanmen" | "closed" | "paired" | "all", number> {
  if (safe[kind] > 0) return { ryanmen: 0, closed: 0, paired: 0, all: 0 };
  let ryanmen = 0;
  let closed = LIKING.closed * waysToHold(unseen, neighbor(kind, -1), neighbor(kind, 1));
  for (const side of SIDES) {
    const ways = waysToHold(unseen, neighbor(kind, side), neighbor(kind, 2 * side));
    const otherEnd = neighbor(kind, 3 * side);
    if (otherEnd < 0) closed += LIKING.closed * ways;
    else if (safe[otherEnd] === 0) ryanmen += LIKING.ryanmen * ways;
  }
  const left = unseen[kind];
  const paired = ((LIKING.shanpon * left * (left - 1)) / 2 + LIKING.tanki * left) * (isHonor(kind) ? LIKING.honor : 1);
  return { ryanmen, closed, paired, all: ryanmen + closed + paired };
}

/** By kind, the facts that bear on whether the tile wins for this player; null where no ordinary wait is possible. */
export function waitFacts(situation: Situation, seat: number): (Facts | null)[] {
  const { table, unseen, dora } = situation;
  const player = table.players[seat];
  const { river } = player;
  const safe = safeKinds(player);
  const shapes = ALL_KINDS.map((kind) => shapesWaitingOn(kind, unseen, safe));
  const total = sumOf(shapes, ({ all }) => all);
  const declaredAt = river.findIndex(({ riichi }) => riichi);
  const chosen = declaredAt < 0 ? river : river.slice(0, declaredAt + 1);
  const early = countByKind(chosen.slice(0, Math.min(6, chosen.length - 1)));
  const thrown = countByKind(chosen);
  const last = countByKind(chosen.filter(({ tsumogiri, riichi }) => riichi || !tsumogiri).slice(-1));
  const elsewhere = countByKind(table.players.flatMap((other) => other.river));
  // What went by in the last turns is still no wait, unless the hand has changed since.
  const unchanged = river.length - 1 - river.findLastIndex(({ tsumogiri }) => !tsumogiri);
  const recent = countByKind(
    unchanged === 0 ? [] : table.players.flatMap((other) => other.river.slice(-unchanged - 1)),
  );
  const flush = flushOf(situation, player);
  const open = openMelds(player) > 0;
  const yakuhaiShown = player.melds.some(({ kind }) => yakuhaiHan(table, seat, kind) > 0);
  const simples = open && player.melds.every(({ tiles }) => tiles.every((tile) => depthOf(kindOf(tile)) >= 2));
  const triplets = player.melds.length >= 2 && player.melds.every(({ type }) => type !== "chi");
  return shapes.map(({ ryanmen, closed, paired, all }, kind) => {
    if (all === 0) return null;
    const depth = depthOf(kind);
    const inward = kind % 9 < 4 ? 1 : -1;
    const outside = depth > 0 && depth < 5;
    const yakuhai = depth === 0 && yakuhaiHan(table, seat, kind) > 0;
    return {
      always: 1,
      shareOfShapes: Math.log(all / total),
      ryanmenShare: ryanmen / all,
      closedShare: closed / all,
      honor: depth === 0,
      terminal: depth === 1,
      twoOrEight: depth === 2,
      threeOrSeven: depth === 3,
      yakuhai,
      liveHonor: depth === 0 && unseen[kind] >= 2,
      freshHonor: depth === 0 && unseen[kind] >= 3,
      thrownByOthers: Math.min(2, elsewhere[kind]),
      justThrown: recent[kind] > 0,
      dora: dora[kind] > 0,
      doraPairWait: dora[kind] > 0 && paired / all,
      nearDora: around(dora, kind, 1) + around(dora, kind, 2) > 0,
      justOutsideEarlyDiscard: outside && early[kind + inward] > 0,
      wellOutsideEarlyDiscard: outside && depth < 4 && early[kind + 2 * inward] > 0,
      besideEarlyDiscard: around(early, kind, 1),
      besideDiscard: around(thrown, kind, 1),
      twoFromDiscard: around(thrown, kind, 2),
      besideLastFromHand: around(last, kind, 1),
      twoFromLastFromHand: around(last, kind, 2),
      sujiOfLastFromHand: ryanmen === 0 && around(last, kind, 3),
      inFlush: suitOf(kind) === flush.suit && flush.signs,
      honorInFlush: depth === 0 && flush.signs,
      outsideFlush: depth > 0 && suitOf(kind) !== flush.suit && flush.signs,
      orphanAgainstSimples: simples && depth < 2 && !yakuhai,
      yakuhaiStillNeeded: open && yakuhai && !yakuhaiShown,
      yakuShown: yakuhaiShown,
      pairWaitAgainstTriplets: triplets && paired / all,
    };
  });
}

export function safetyReason({ table, unseen }: Situation, seat: number, kind: Kind): SafetyReason {
  const player = table.players[seat];
  if (inRiver(player, kind)) return "genbutsu";
  if (player.passed.includes(kind)) return "passed";
  if (isHonor(kind)) return "honorCount";
  const safe = safeKinds(player);
  const sides = SIDES.filter((side) => neighbor(kind, 3 * side) >= 0);
  const live = sides.filter((side) => safe[kind + 3 * side] === 0);
  if (live.length === 0) return "suji";
  const chances = Math.max(...live.map((side) => Math.min(unseen[kind + side], unseen[kind + 2 * side])));
  if (chances <= 1) return chances === 0 ? "kabe" : "oneChance";
  return live.length < sides.length ? "halfSuji" : "unprotected";
}
