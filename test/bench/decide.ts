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
import type { MajiangPlayer } from "./majiang-player";
import { type BenchOptions, type Result, cost, cpuSeconds, percentile } from "./measure";
import { Onlookers } from "./onlookers";

const RULES = { ...PRESETS.tenhou, length: "single" } as const;
const ROUNDS = { warmUp: 25, peerWarmUp: 1, timed: 6 };
const FLUSH_HANDS = 300;

/** The clock also counts other programs, and the processor's time the compiler's threads, so the lesser is the truer. */
function milliseconds(work: () => unknown): number {
  const [cpu, clock] = [cpuSeconds(), performance.now()];
  work();
  return Math.min(performance.now() - clock, (cpuSeconds() - cpu) * 1000);
}

/** Our strategy plays the rounds. `visit` is given each decision that is not forced. */
function playRounds(seed: string, rounds: number, visit: (view: PublicGameView, peer: MajiangPlayer) => void): void {
  for (let round = 0; round < rounds; round++) {
    const onlookers = new Onlookers(new Game(RULES, seededSource(`${seed}:${round}`, RULES)));
    playOut(onlookers.game, (ask) => {
      const { view, peer } = onlookers.at(ask);
      if (ask.actions.length > 1) visit(view, peer);
      return decide(view);
    });
  }
}

/** majiang-ai picks its riichi tile as it declares, so that second step costs it nothing. */
function peerTime({ table, player, legal_actions }: PublicGameView, peer: MajiangPlayer): number {
  return table.players[player].riichi === "declared" ? 0 : milliseconds(() => peer.choose(legal_actions));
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
  playRounds(`${seed}:warm-up`, ROUNDS.warmUp, () => {});
  // Each side has a pass of its own, so that neither is charged for collecting the other's garbage.
  const ours: number[] = [];
  const quick: number[] = [];
  playRounds(seed, walls, (view) => {
    ours.push(milliseconds(() => decide(view)));
    quick.push(milliseconds(() => decide(view, { quick: true })));
  });
  const roll = dice(seed);
  const flushes = Array.from({ length: FLUSH_HANDS }, () => flushHeavy(roll)).map((view) =>
    milliseconds(() => decide(view)),
  );
  const peer: number[] = [];
  playRounds(`${seed}:warm-up`, ROUNDS.peerWarmUp, peerTime);
  playRounds(seed, walls, (view, ai) => peer.push(peerTime(view, ai)));
  return [
    cost("decide", "ms a decision", mean(ours), mean(peer)),
    cost("decide/p99", "ms", percentile(ours, 99), percentile(peer, 99)),
    cost("decide/quick", "ms a decision", mean(quick), mean(peer)),
    cost("decide/flush-p99", "ms", percentile(flushes, 99)),
  ];
}
