/** Plays a log through the engine, and holds everything that it records against what the engine computes. */
import { Refusal } from "../../src-shared/i18n/refusal";
import { roundName } from "../../src-shared/i18n/round-name";
import { translate } from "../../src-shared/i18n/translate";
import type { EndGame, GameEvent, RoundStart } from "../../src-shared/table/events";
import type { TableState } from "../../src-shared/table/state";
import { HIDDEN } from "../../src-shared/tiles/tile";
import type { Game } from "./game";
import { type GameLog, type LoggedRound, comesAfter, hidesTiles } from "./game-log";
import {
  doraDifferences,
  nextRoundDifferences,
  placementDifferences,
  resultDifferences,
  scoreDifferences,
} from "./log-differences";
import { dealsUpTo, gameFrom, playRound } from "./log-driver";
import { nextRound } from "./progress";
import { standings } from "./standings";
import { transcribe } from "./transcript";

export interface Verdict {
  /** Those that were played to their end. */
  rounds: number;
  failures: string[];
  /** What could not be checked. */
  notes: string[];
}

/** The seat whose own log this is, if it shows that seat's tiles and no others. */
export function onlyVisibleSeat({ rounds: [{ hands }] }: GameLog): number | null {
  const visible = hands.flatMap((hand, seat) => (hand.includes(HIDDEN) ? [] : [seat]));
  return visible.length === 1 ? visible[0] : null;
}

/** What a step returns, or why it was refused. */
function attempt<Result>(step: () => Result): Result | Refusal {
  try {
    return step();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A log, played out. Each round starts from the log's own scores, so that one fault is reported once. */
export class Playback {
  readonly verdict: Verdict;
  /** By round: the engine's events where it agrees with the log, or else the log's own, or why there can be none. */
  readonly rounds: (GameEvent[] | Refusal)[] = [];
  /** Null if the log stops before the game is over. */
  end: EndGame | null = null;
  /** The log says that the game ended, at a point where these rules play on. */
  endsEarly = false;
  /** No tile is hidden and no move is illegal. */
  playable = true;

  constructor(readonly log: GameLog) {
    this.verdict = { rounds: 0, failures: [], notes: [...log.notes] };
    if (log.rounds.some(hidesTiles)) {
      const seat = onlyVisibleSeat(log);
      this.verdict.notes.push(seat === null ? translate("log.hiddenTiles") : translate("log.oneSeat", { seat }));
    }
    for (const [index, round] of log.rounds.entries()) this.play(round, index);
  }

  private report(list: "failures" | "notes", { start }: LoggedRound, reasons: Iterable<string>): void {
    for (const reason of reasons)
      this.verdict[list].push(translate("log.inRound", { round: roundName(start), reason }));
  }

  private play(round: LoggedRound, index: number): void {
    const { log, verdict } = this;
    const earlierFailures = verdict.failures.length;
    const hidden = hidesTiles(round);
    const played = hidden ? null : attempt(() => this.throughEngine(round, index));
    if (played instanceof Refusal) this.report("failures", round, [played.message]);
    if (played instanceof Refusal || hidden) this.playable = false;
    const sound = verdict.failures.length === earlierFailures;
    const told = played && !(played instanceof Refusal) ? played : attempt(() => transcribe(round, log.rules));
    this.rounds.push(told instanceof Refusal ? told : told.events.filter(({ type }) => type !== "end_game"));
    const isLast = index === log.rounds.length - 1;
    if (round.results.length > 0) verdict.rounds++;
    if (told instanceof Refusal) {
      if (sound) this.report("failures", round, [told.message]);
    } else if (round.results.length === 0) {
      if (isLast) verdict.notes.push(translate("log.stopsInRound", { round: roundName(round.start) }));
      else this.report("notes", round, [translate("log.noResult")]);
    } else {
      const { table } = told;
      const next = table.final ? null : nextRound(table, log.rules, dealsUpTo(log, index));
      const differences = isLast ? this.finish(table, next) : this.goOn(log.rounds[index + 1].start, next);
      // With hidden hands, it is not known whether a dealer who paid nothing was tenpai.
      if (sound && !hidden) this.report("failures", round, differences);
    }
  }

  /** Null if the engine's events are not the log's. A wrong move hides whatever follows it. */
  private throughEngine(round: LoggedRound, index: number): Game | null {
    const game = gameFrom(this.log, index);
    for (const _ of playRound(game, round));
    // Where the log stops or has no ura indicators, the engine has gone on with tiles of its own.
    if (round.results.length === 0) return null;
    const { table } = game;
    if (table.results.some((result) => result.type === "hora" && result.ura.length > round.ura.length)) {
      this.report("notes", round, [translate("log.noUra")]);
      return null;
    }
    const differences = [...doraDifferences(round, game), ...resultDifferences(round.results, table.results)];
    this.report("failures", round, differences);
    return differences.length > 0 ? null : game;
  }

  private goOn(logged: RoundStart, next: RoundStart | null): string[] {
    // Any round that was played would have changed the honba or the scores.
    const isGap =
      next && comesAfter(logged, next) && `${[logged.honba, logged.scores]}` !== `${[next.honba, next.scores]}`;
    if (!isGap || !this.log.mayHaveGaps) return [...nextRoundDifferences(logged, next)];
    this.verdict.notes.push(translate("log.gap", { round: roundName(logged) }));
    return [];
  }

  private finish(table: TableState, next: RoundStart | null): string[] {
    const { final, rules, mayHaveGaps } = this.log;
    const computed = table.final ?? standings(table, rules);
    if (!next || final?.scores) {
      const agrees = [...scoreDifferences(final ?? {}, computed)].length === 0;
      const end = agrees || !final?.scores ? computed : standings({ ...table, scores: final.scores, sticks: 0 }, rules);
      this.end = { ...end, results: final?.results ?? end.results };
    }
    if (next) {
      this.endsEarly = final !== null;
      if (final && !mayHaveGaps) return [...nextRoundDifferences(null, next)];
      this.verdict.notes.push(translate("log.stopsAfterRound", { round: roundName(table) }));
    }
    if (next || !final) return [];
    const placement = [...placementDifferences(final, computed)];
    if (placement.length > 0 && !final.umaKnown) this.verdict.notes.push(translate("log.otherUma"));
    return [...scoreDifferences(final, computed), ...(final.umaKnown ? placement : [])];
  }
}

export const verify = (log: GameLog): Verdict => new Playback(log).verdict;
