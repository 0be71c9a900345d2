/** Playing on from a position of a saved game. */
import { Refusal, refusedAt } from "../../../src-shared/i18n/refusal";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import type { Rules } from "../../../src-shared/rules/schema";
import { roundsIn } from "../../../src-shared/table/round-counts";
import { Game } from "../../engine/game";
import { type LoggedRound, hidesTiles } from "../../engine/game-log";
import { dealsUpTo, playRound } from "../../engine/log-driver";
import { type KnownTiles, completedWall, knownTiles } from "../../engine/logged-wall";
import { newSeed, seededSource, shuffledTiles } from "../../engine/seeded-source";
import type { TileSource } from "../../engine/tile-source";
import { logOf, roundsOf } from "../formats/record-log";
import { seededWalls } from "../walls";
import { withHiddenTilesChosen } from "./hidden-tiles";

/** All that rebuilds the game up to the takeover. It is plain data, and goes into the journal. */
export interface Branch {
  seed: string;
  /** The number of this round's wall under the seed. */
  wall: number;
  /** Where the seed is not the saved game's own, the tiles that the log shows. The seed shuffles the rest in. */
  known: KnownTiles | null;
  /** The round as far as it had been played. */
  round: LoggedRound;
  deals: number;
}

export function gameAt({ seed, wall, known, round, deals }: Branch, rules: Rules): Game {
  const seeded = seededSource(seed, rules);
  const source: TileSource = (nth, dealer) =>
    known && nth === 0 ? completedWall(known, rules, shuffledTiles(seed, wall, rules)) : seeded(wall + nth, dealer);
  const game = new Game(rules, source, round.start, deals);
  for (const _ of playRound(game, round));
  return game;
}

function build(record: GameRecord, position: number): Branch {
  const { rules, events } = record;
  const before = events.slice(0, position + 1);
  const index = roundsIn(before) - 1;
  const log = logOf(record);
  const { moves, results } = roundsOf(before)[index];
  if (position >= events.length || results.length > 0) throw new Refusal("replays.refusals.roundOver");

  const ownSeed = seededWalls(record) && record.seed;
  const seed = ownSeed ?? newSeed();
  const logged = log.rounds[index];
  const whole = hidesTiles(logged) ? withHiddenTilesChosen(logged, shuffledTiles(seed, index, rules)) : logged;
  const round = { ...whole, moves: whole.moves.slice(0, moves.length), results };
  const branch = { seed, wall: index, known: ownSeed ? null : knownTiles(whole), round, deals: dealsUpTo(log, index) };
  if (gameAt(branch, rules).status !== "playing") throw new Refusal("replays.refusals.roundOver");
  return branch;
}

/** `position` is the index of the last event that stands. Refuses one that the engine cannot reach. */
export const branchAt = (record: GameRecord, position: number): Branch =>
  refusedAt(
    "replays.refusals.cannotPlayOn",
    () => ({}),
    () => build(record, position),
  );
