import { handOf } from "../../../src-shared/hand/hand";
import { waits } from "../../../src-shared/hand/waits";
import { type Kind, type Tile, isHonor, kindOf, rankOf } from "../../../src-shared/tiles/tile";

/** One copy goes for each of `taken`. */
export function without(tiles: readonly Tile[], taken: readonly Tile[]): Tile[] {
  const rest = [...tiles];
  for (const tile of taken) if (rest.includes(tile)) rest.splice(rest.indexOf(tile), 1);
  return rest;
}

/** The first group that the pool can make, where `shapes` are the distances from the group's lowest kind. */
function firstGroup(pool: readonly Tile[], shapes: readonly number[][]): Tile[] {
  for (const lowest of pool.map(kindOf)) {
    for (const shape of shapes) {
      if (shape.some(Boolean) && (isHonor(lowest) || rankOf(lowest) > 7)) continue;
      const group: Tile[] = [];
      for (const step of shape)
        group.push(
          ...without(pool, group)
            .filter((tile) => kindOf(tile) === lowest + step)
            .slice(0, 1),
        );
      if (group.length === shape.length) return group;
    }
  }
  return [];
}

const PAIR = [[0, 0]];
const SETS = [
  [0, 1, 2],
  [0, 0, 0],
];

/** A pair and `sets` sets out of a shuffled pool, less one tile. If it can, the hand waits on none of `furiten`. */
export function tenpaiHand(pool: readonly Tile[], sets: number, furiten: readonly Kind[]): Tile[] {
  let hand: Tile[] = [];
  for (const start of pool.keys()) {
    const turned = [...pool.slice(start), ...pool.slice(0, start)];
    hand = firstGroup(turned, PAIR);
    for (let set = 0; set < sets; set++) hand.push(...firstGroup(without(turned, hand), SETS));
    hand.pop();
    if (hand.length === sets * 3 + 1 && !waits(handOf(hand)).some((kind) => furiten.includes(kind))) break;
  }
  return hand;
}
