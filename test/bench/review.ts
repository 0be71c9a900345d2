/** One seat of recorded hanchan: our whole review, against majiang-ai only choosing its move at the same decisions. */
import { join } from "node:path";
import { review } from "../../src-main/analysis/review";
import { filesAt } from "../../src-main/replays/formats/files";
import { bytesAt } from "../../src-main/replays/formats/read";
import { readRecords } from "../../src-main/replays/formats/record";
import type { GameRecord } from "../../src-shared/protocol/replays";
import type { Review } from "../../src-shared/protocol/review";
import { mask } from "../../src-shared/table/mask";
import { DATA } from "../conformance/data";
import { MajiangPlayer } from "./majiang-player";
import { type Result, cost, cpuSeconds } from "./measure";

const SEAT = 0;
const GAMES = 3;

function timed<Value>(work: () => Value): [seconds: number, value: Value] {
  const start = cpuSeconds();
  const value = work();
  return [cpuSeconds() - start, value];
}

function decideWithMajiang({ events }: GameRecord, { decisions }: Review): void {
  const asked = new Map(decisions.map(({ position, choices }) => [position, choices.map(({ action }) => action)]));
  const player = new MajiangPlayer(SEAT);
  for (const [position, event] of events.entries()) {
    player.observe(mask(event, SEAT));
    const legal = asked.get(position);
    if (legal) player.choose(legal);
  }
}

export function run(): Result[] {
  const [first, ...games] = filesAt([join(DATA, "logs", "mjlog", "mahjax")])
    .slice(0, 20)
    .flatMap((file) => readRecords(bytesAt(file)))
    .filter(({ rules }) => rules.players === 4 && rules.length === "south")
    .slice(0, 1 + GAMES);
  const [cold, warmUp] = timed(() => review(first, SEAT));
  decideWithMajiang(first, { ...warmUp, decisions: warmUp.decisions.slice(0, 40) });
  const [ours, reviews] = timed(() => games.map((game) => review(game, SEAT)));
  const [peer] = timed(() => games.map((game, nth) => decideWithMajiang(game, reviews[nth])));
  return [
    cost("review", "s a seat", ours / GAMES, peer / GAMES),
    cost("review/first", "s, before any code is compiled", cold),
  ];
}
