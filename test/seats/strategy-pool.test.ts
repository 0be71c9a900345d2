import { afterAll, expect, test, vi } from "vitest";
import { Game } from "../../src-main/engine/game";
import { seededSource } from "../../src-main/engine/seeded-source";
import { LONG_QUEUE, StrategyPool } from "../../src-main/seats/strategy-pool";
import { decide } from "../../src-main/strategy/decide";
import { PRESETS } from "../../src-shared/rules/presets";
import { fold } from "../../src-shared/table/apply";
import { mask } from "../../src-shared/table/mask";

const pool = new StrategyPool();
afterAll(() => pool.close());

const rules = PRESETS.tenhou;
const game = new Game(rules, seededSource("pool", rules));
game.deal();
const view = {
  player: 0,
  rules,
  table: fold(game.events.map((event) => mask(event, 0))),
  legal_actions: game.asks[0].actions,
};
const killWorkers = () => Promise.all(pool.workers.threads.map((thread) => thread.terminate()));

test("a worker decides as this thread would", async () => {
  expect(await pool.decide(view)).toEqual(decide(view));
});

test("a worker that dies, idle or at work, is replaced and no decision is lost", async () => {
  await pool.decide(view);
  await killWorkers();
  const decisions = Array.from({ length: 20 }, () => pool.decide(view));
  await decisions[0];
  await killWorkers();
  expect(await Promise.all(decisions)).toEqual(decisions.map(() => decide(view)));
});

test("behind a long queue the search is cut short", async () => {
  const single = new StrategyPool(1);
  const run = vi.spyOn(single.workers, "run");
  await Promise.all(Array.from({ length: LONG_QUEUE + 5 }, () => single.decide(view)));
  await single.close();
  const tasks = run.mock.calls.map(([task]) => task.settings);
  expect([tasks[0], tasks.at(-1)]).toEqual([{}, { quick: true }]);
});

test("an error in the strategy reaches the seat", async () => {
  await expect(pool.decide({ ...view, player: 9 })).rejects.toThrow();
});

test("closing in the middle of a thought is no failure, for a player or for the coach", async () => {
  const closing = new StrategyPool(1);
  const onFailure = vi.fn();
  for (const thought of [closing.decide(view), closing.price(view), closing.advise(view)]) thought.catch(onFailure);
  await closing.close();
  expect(onFailure).not.toHaveBeenCalled();
});
