/** The least of the three forms, for 100,000 different hands of 14 tiles, each in its library's own hand type. */
import Majiang from "@kobalab/majiang-core";
import { handOf } from "../../src-shared/hand/hand";
import { shanten } from "../../src-shared/hand/shanten";
import { PRESETS } from "../../src-shared/rules/presets";
import { tileSet } from "../../src-shared/rules/wall";
import { type Tile, kindOf, sortTiles, suitOf } from "../../src-shared/tiles/tile";
import { dice } from "../kit/play";
import { majiangTile } from "./majiang-notation";
import { type BenchOptions, type Result, rate, sideBySide } from "./measure";

const HANDS = 100_000;
const PEER_BATCH = 1000;

function differentHands(pool: readonly Tile[], seed: string): Tile[][] {
  const roll = dice(seed);
  const hands = new Map<string, Tile[]>();
  while (hands.size < HANDS) {
    const rest = pool.slice();
    const tiles = sortTiles(Array.from({ length: 14 }, () => rest.splice(roll(rest.length), 1)[0]));
    hands.set(tiles.join(), tiles);
  }
  return [...hands.values()];
}

function compare(name: string, pool: readonly Tile[], seed: string): Result {
  const dealt = differentHands(pool, seed);
  const ours = dealt.map(handOf);
  const theirs = dealt.map((tiles) => Majiang.Shoupai.fromString(tiles.map(majiangTile).join("")));
  // The answers are kept, so that no call can be optimised away.
  const answers = new Int8Array(HANDS);
  let next = 0;
  const [ourRate, peerRate] = sideBySide(
    [
      () => {
        for (let nth = 0; nth < HANDS; nth++) answers[nth] = shanten(ours[nth]);
        return HANDS;
      },
      () => {
        for (let nth = 0; nth < PEER_BATCH; nth++, next = (next + 1) % HANDS)
          answers[next] = Majiang.Util.xiangting(theirs[next]);
        return PEER_BATCH;
      },
    ],
    1.2,
  );
  return rate(name, "hands/s", ourRate, peerRate);
}

export function run({ seed }: BenchOptions): Result[] {
  const { tiles } = tileSet(PRESETS.tenhou);
  const oneSuit = tiles.filter((tile) => suitOf(kindOf(tile)) === 1);
  return [
    compare("shanten", tiles, seed),
    compare("shanten/3p", tileSet(PRESETS["tenhou-3p"]).tiles, seed),
    compare("shanten/flush", oneSuit, seed),
  ];
}
