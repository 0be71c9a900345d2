/** The time that our strategy and majiang-ai take over the same decisions. */
import { Game } from "../../src-main/engine/game";
import { seededSource } from "../../src-main/engine/seeded-source";
import { decide } from "../../src-main/strategy/decide";
import { sumOf } from "../../src-main/strategy/model";
import type { PublicGameView } from "../../src-main/strategy/view";
import { PRESETS } from "../../src-shared/rules/presets";
import { tileSet } from "../../src-shared/rules/wall";
import { formatTiles } from "../../src-shared/tiles/notation";
import { kindOf, suitOf } from "../../src-shared/tiles/tile";
import { type Dice, dice, playOut } from "../kit/play";
import { deal } from "../kit/round";
import { type BenchOptions, type Result, cost, cpuSeconds, percentile } from "./measure";
import { Onlookers } from "./onlookers";

const RULES = { ...PRESETS.tenhou, length: "single" } as const;
const ROUNDS = { warmUp: 12, peerWarmUp: 1, timed: 8 };
const FLUSH_HANDS = 300;

function milliseconds(work: () => unknown): number {
  const start = cpuSeconds();
  work();
  return (cpuSeconds() - start) * 1000;
}

/** Our strategy plays the rounds. Forced moves are not timed. */
function timeRounds(seed: string, rounds: number, withPeer: boolean): Record<"ours" | "quick" | "peer", number[]> {
  const times = { ours: [] as number[], quick: [] as number[], peer: [] as number[] };
  for (let round = 0; round < rounds; round++) {
    const onlookers = new Onlookers(new Game(RULES, seededSource(`${seed}:${round}`, RULES)));
    playOut(onlookers.game, (ask) => {
      const { view, peer } = onlookers.at(ask);
      let [action] = ask.actions;
      if (ask.actions.length === 1) return action;
      const ours = milliseconds(() => {
        action = decide(view);
      });
      times.ours.push(ours);
      times.quick.push(milliseconds(() => decide(view, { quick: true })));
      // majiang-ai picks its riichi tile as it declares, so that second step costs it nothing.
      const declared = view.table.players[ask.seat].riichi === "declared";
      if (withPeer) times.peer.push(declared ? 0 : milliseconds(() => peer.choose(ask.actions)));
      return action;
    });
  }
  return times;
}

/** A dealer's first turn with 10 to 13 tiles of one suit, which gives a search the most to choose from. */
function flushHeavy(roll: Dice): PublicGameView {
  const rest = tileSet(RULES).tiles.slice();
  const take = (fits: (suit: number) => boolean): number => {
    const fitting = rest.filter((tile) => fits(suitOf(kindOf(tile))));
    return rest.splice(rest.indexOf(fitting[roll(fitting.length)]), 1)[0];
  };
  const suited = 10 + roll(4);
  const hand = Array.from({ length: 13 }, (_, nth) => take((suit) => (suit === 0) === nth < suited));
  const { table, asks, rules } = deal({ hands: [formatTiles(hand)] });
  return { player: 0, rules, table, legal_actions: asks[0].actions };
}

const mean = (values: readonly number[]): number => sumOf(values, (value) => value) / values.length;

export function run({ seed, walls = ROUNDS.timed }: BenchOptions): Result[] {
  timeRounds(`${seed}:warm-up`, ROUNDS.warmUp, false);
  timeRounds(`${seed}:peer-warm-up`, ROUNDS.peerWarmUp, true);
  const { ours, quick, peer } = timeRounds(seed, walls, true);
  const roll = dice(seed);
  const flushes = Array.from({ length: FLUSH_HANDS }, () => flushHeavy(roll)).map((view) =>
    milliseconds(() => decide(view)),
  );
  return [
    cost("decide", "CPU ms a decision", mean(ours), mean(peer)),
    cost("decide/p99", "CPU ms", percentile(ours, 99), percentile(peer, 99)),
    cost("decide/quick", "CPU ms a decision", mean(quick), mean(peer)),
    cost("decide/flush-p99", "CPU ms", percentile(flushes, 99)),
  ];
}
