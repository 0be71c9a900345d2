/** How often each program would have thrown the tile that a Phoenix-room player threw, in games kept out of the fitting. */
import { type Decision, decisionsOf } from "../../src-main/engine/log-driver";
import { priceOptions } from "../../src-main/strategy/decide";
import type { Action } from "../../src-shared/table/actions";
import type { Tile } from "../../src-shared/tiles/tile";
import { phoenixGames } from "../fit/games";
import { memoiseMajiang } from "./majiang-memo";
import { type Result, rate } from "./measure";
import { Onlookers } from "./onlookers";

/** Neighbouring discards are much alike, so one in this many is compared. */
const STRIDE = 7;

const tileOf = (action: Action): Tile | null => (action.type === "dahai" ? action.pai : null);

/** A choice between different tiles, with or without riichi, and nothing else. */
function isFreeDiscard({ game, ask: { seat, actions } }: Decision): boolean {
  const plain = actions.every(({ type }) => type === "dahai" || type === "reach");
  return (
    plain &&
    game.table.players[seat].riichi === "none" &&
    new Set(actions.map(tileOf).filter((tile) => tile !== null)).size > 1
  );
}

function guesses(onlookers: Onlookers, { ask }: Decision): { ours: Tile | null; peer: Tile | null } {
  const { view, peer } = onlookers.at(ask);
  const [best] = priceOptions(view);
  return {
    ours: tileOf(best.discard ?? best.action),
    peer: tileOf(peer.choose(ask.actions.filter(({ type }) => type === "dahai"))),
  };
}

export function run(): Result[] {
  memoiseMajiang();
  const hits = { ours: 0, peer: 0 };
  let [free, compared] = [0, 0];
  for (const log of phoenixGames("kept-out")) {
    if (log.rules.players !== 4) continue;
    let onlookers: Onlookers | undefined;
    // A riichi's tile is the next decision, so a guess waits for it.
    let guessed: ReturnType<typeof guesses> | null = null;
    for (const decision of decisionsOf(log)) {
      if (onlookers?.game !== decision.game) onlookers = new Onlookers(decision.game);
      if (isFreeDiscard(decision) && free++ % STRIDE === 0) guessed = guesses(onlookers, decision);
      if (!guessed || decision.answer.type !== "dahai") continue;
      compared++;
      hits.ours += Number(guessed.ours === decision.answer.pai);
      hits.peer += Number(guessed.peer === decision.answer.pai);
      guessed = null;
    }
  }
  return [
    rate("agreement", "% of discards", (100 * hits.ours) / compared, (100 * hits.peer) / compared),
    rate("agreement/discards", "compared", compared),
  ];
}
