/** Plays a log through the engine, and holds everything that it records against what the engine computes. */
import { Refusal } from "../../src-shared/i18n/refusal";
import { roundName } from "../../src-shared/i18n/round-name";
import { translate } from "../../src-shared/i18n/translate";
import { HIDDEN } from "../../src-shared/tiles/tile";
import type { Game } from "../engine/game";
import type { GameLog, LoggedRound } from "../engine/game-log";
import { gameFrom, playRound } from "../engine/log-driver";
import { doraDifferences, finalDifferences, nextRoundDifferences, resultDifferences } from "./log-differences";

export interface Verdict {
  /** Those that were played to their end. */
  rounds: number;
  failures: string[];
  /** What could not be checked. */
  notes: string[];
}

const hidesTiles = ({ hands }: LoggedRound): boolean => hands.some((hand) => hand.includes(HIDDEN));

const lacksUra = (game: Game, { ura }: LoggedRound): boolean =>
  game.table.results.some((result) => result.type === "hora" && result.ura.length > ura.length);

/** The round's own faults. A wrong move hides whatever follows it. */
function roundFailures(game: Game, round: LoggedRound): string[] {
  const dealt = game.events.length;
  try {
    for (const _ of playRound(game, round));
  } catch (error) {
    if (error instanceof Refusal) return [error.message];
    throw error;
  }
  if (round.results.length === 0 || lacksUra(game, round)) return [];
  return [...doraDifferences(round, game.events.slice(dealt)), ...resultDifferences(round.results, game.table.results)];
}

function transitionFailures({ next, table }: Game, { rounds, final }: GameLog, index: number): string[] {
  const following = rounds.at(index + 1);
  if (following) return [...nextRoundDifferences(following.start, next)];
  if (!final) return [];
  return [...(table.final ? finalDifferences(final, table.final) : nextRoundDifferences(null, next))];
}

export function verify(log: GameLog): Verdict {
  const verdict: Verdict = { rounds: 0, failures: [], notes: [] };
  if (log.rounds.some(hidesTiles)) return { ...verdict, notes: [translate("log.hiddenTiles")] };
  let game: Game | null = null;
  for (const [index, round] of log.rounds.entries()) {
    const name = { round: roundName(round.start) };
    const inRound = (reason: string): string => translate("log.inRound", { ...name, reason });
    game ??= gameFrom(log, index);
    const failures = roundFailures(game, round);
    const finished = round.results.length > 0;
    const checked = failures.length === 0 && finished && !lacksUra(game, round);
    if (checked) failures.push(...transitionFailures(game, log, index));
    else if (failures.length === 0)
      verdict.notes.push(finished ? inRound(translate("log.noUra")) : translate("log.stopsInRound", name));
    if (checked && game.next && !log.final && index === log.rounds.length - 1)
      verdict.notes.push(translate("log.stopsAfterRound", name));
    if (finished) verdict.rounds++;
    verdict.failures.push(...failures.map(inRound));
    // The next round then starts from the log's own scores, so that one fault is reported once.
    if (!checked || failures.length > 0) game = null;
  }
  if (log.final?.precision === null) verdict.notes.push(translate("log.otherUma"));
  return verdict;
}
