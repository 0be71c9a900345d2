import type { GameRecord } from "../../src-shared/protocol/replays";
import { tileSet } from "../../src-shared/rules/wall";
import { type Tile, sortTiles } from "../../src-shared/tiles/tile";
import { seededSource } from "../engine/seeded-source";
import type { Wall } from "../engine/tile-source";

/** Each round's whole wall, if the game has a seed and that seed deals the game's hands. */
export function seededWalls({ seed, rules, events }: GameRecord): Wall[] | null {
  if (seed === null) return null;
  const source = seededSource(seed, rules);
  const deals = events.filter((event) => event.type === "start_kyoku");
  const walls = deals.map(({ dealer }, round) => source(round, dealer));
  return walls.every(({ hands }, round) => `${hands.map(sortTiles)}` === `${deals[round].hands}`) ? walls : null;
}

export function liveWalls(record: GameRecord): Tile[][] | null {
  const length = tileSet(record.rules).live;
  return seededWalls(record)?.map((wall) => Array.from({ length }, (_, nth) => wall.draw(nth))) ?? null;
}
