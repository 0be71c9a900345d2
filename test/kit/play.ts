/** Whole games on the bare engine. */
import { createHash } from "node:crypto";
import { type Ask, Game } from "../../src-main/engine/game";
import { seededSource } from "../../src-main/engine/seeded-source";
import { shantenWithout } from "../../src-shared/hand/waits";
import type { Rules } from "../../src-shared/rules/schema";
import { type Action, HORA, PASS } from "../../src-shared/table/actions";
import { kindOf } from "../../src-shared/tiles/tile";

/** Gives a whole number from 0 to just under `limit`. */
export type Dice = (limit: number) => number;
export type Policy = (ask: Ask, game: Game) => Action;

/** Xorshift, which is quick enough not to show in a benchmark. */
export function dice(seed: string): Dice {
  let state = createHash("sha256").update(seed).digest().readInt32LE() | 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 2) % limit;
  };
}

export const anyLegal =
  (roll: Dice): Policy =>
  ({ actions }) =>
    actions[roll(actions.length)];

/** Heads for tenpai and calls freely, so that games are full of wins, kans and riichi. It passes up one win in eight. */
export const eager =
  (roll: Dice): Policy =>
  ({ seat, actions }, { table }) => {
    if (actions.includes(HORA) && roll(8) > 0) return HORA;
    const rare = actions.filter(({ type }) => type.endsWith("kan") || type === "reach" || type === "kita");
    if (rare.length > 0 && roll(4) > 0) return rare[roll(rare.length)];
    if (actions.includes(PASS)) return roll(3) > 0 ? PASS : actions[roll(actions.length)];
    const { hand } = table.players[seat];
    const distances = actions.map((action) => (action.type === "dahai" ? shantenWithout(hand, kindOf(action.pai)) : 4));
    const best = actions.filter((_, nth) => distances[nth] === Math.min(...distances));
    return best[roll(best.length)];
  };

export function playOut(game: Game, policy: Policy): Game {
  while (game.status !== "finished") {
    if (game.status === "between_rounds") game.deal();
    const [ask] = game.asks;
    game.act(ask.seat, policy(ask, game));
  }
  return game;
}

export const playGame = (rules: Rules, seed: string, policy: Policy = eager(dice(seed))): Game =>
  playOut(new Game(rules, seededSource(seed, rules)), policy);
