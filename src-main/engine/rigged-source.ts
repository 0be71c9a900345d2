import type { Rules } from "../../src-shared/rules/schema";
import { HAND_SIZE, MAX_KANS, tileSet } from "../../src-shared/rules/wall";
import { parseTiles, tileName } from "../../src-shared/tiles/notation";
import type { Tile } from "../../src-shared/tiles/tile";
import type { TileSource } from "./tile-source";

/** All in mpsz. `hands` run by seat, and `draws` are the live wall from the dealer's first draw on. */
export interface Rig {
  hands?: (string | undefined)[];
  draws?: string;
  /** The end of the live wall. */
  last?: string;
  replacements?: string;
  indicators?: string;
  ura?: string;
}

/** Deals the same wall every round. Whatever the rig leaves open is filled with the other tiles, well scattered. */
export function riggedSource(rules: Rules, rig: Rig): TileSource {
  const { tiles, live } = tileSet(rules);
  const rest = tiles.map((_, index) => tiles[(index * 149) % tiles.length]);
  const take = (text = ""): Tile[] =>
    parseTiles(text).map((tile) => {
      if (!rest.includes(tile)) throw new Error(`The rig needs more ${tileName(tile)} than the wall has`);
      return rest.splice(rest.indexOf(tile), 1)[0];
    });
  const hands = Array.from({ length: rules.players }, (_, seat) => take(rig.hands?.[seat]));
  const [draws, last, spare, indicators, ura] = [rig.draws, rig.last, rig.replacements, rig.indicators, rig.ura].map(
    take,
  );
  const fill = (row: Tile[], size: number): number => row.push(...rest.splice(0, Math.max(0, size - row.length)));
  for (const hand of hands) fill(hand, HAND_SIZE);
  fill(spare, MAX_KANS);
  fill(indicators, 5);
  fill(ura, 5);
  fill(draws, live - last.length);
  draws.push(...last);
  return () => ({
    hands,
    draw: (nth) => draws[nth],
    // Each replacement shortens the live wall, whose end stands in for the ones that kita needs.
    replacement: (nth) => spare[nth] ?? draws[live - 1 - (nth - spare.length)],
    indicator: (nth) => indicators[nth],
    ura: (nth) => ura[nth],
  });
}
