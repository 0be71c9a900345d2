import type { Entrant } from "../../src-main/arena/entrants";
import { playGame } from "../../src-main/arena/play";
import type { GameRecord } from "../../src-main/arena/record";
import { report, wholeSets } from "../../src-main/arena/report";
import { StrategySeat } from "../../src-main/seats/strategy-seat";
import { decide } from "../../src-main/strategy/decide";
import type { StrategySettings } from "../../src-main/strategy/options";
import type { ArenaPlan } from "../../src-shared/protocol/arena";
import { resolveRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import { type BenchOptions, type Result, cost, rate } from "./measure";

const DEFAULT_WALLS = 300;
const SEATS = ["ours", "peer", "ours", "peer"];

/** Two settings of our strategy, two seats each, over duplicate tonpuusen under Tenhou's rules. */
export async function matchUp(
  name: string,
  sides: Record<"ours" | "peer", StrategySettings>,
  overrides: Partial<Rules>,
  { seed, walls = DEFAULT_WALLS }: BenchOptions,
): Promise<Result[]> {
  const rules = resolveRules("tenhou", { length: "east", extension: false, ...overrides });
  const plan: ArenaPlan = { preset: "tenhou", rules, seats: SEATS, games: walls * SEATS.length, seed, version: name };
  const records: GameRecord[] = [];
  for (let game = 0; game < plan.games; game++) {
    // Half a turn of the table leaves the same settings in every seat, so the game would be the same.
    const twin = game % SEATS.length >= 2 && records[game - 2];
    const entrant =
      (side: string): Entrant =>
      ({ fail }) =>
        new StrategySeat((view) => decide(view, side === "ours" ? sides.ours : sides.peer), fail);
    records.push(
      twin
        ? { ...twin, game, tallies: [...twin.tallies.slice(2), ...twin.tallies.slice(0, 2)] }
        : await playGame({ plan, game }, entrant),
    );
  }
  const { seats, comparisons } = report(SEATS, wholeSets(plan, records));
  const [ours, peer] = [0, 1].map((side) => (seats[side].avg_placement + seats[side + 2].avg_placement) / 2);
  const [low, high] = comparisons[0].ci95;
  return [
    cost(name, "average place", ours, peer),
    rate(`${name}/margin`, "95% margin of their difference", (high - low) / 2),
  ];
}
