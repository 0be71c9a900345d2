/** From a stored game back to a log, which the log driver can play from any of its decisions. */
import { Refusal } from "../../../src-shared/i18n/refusal";
import type { GameRecord } from "../../../src-shared/protocol/replays";
import { differences } from "../../../src-shared/rules/resolve";
import type { GameEvent, Hora, Ryukyoku } from "../../../src-shared/table/events";
import { HIDDEN } from "../../../src-shared/tiles/tile";
import type { GameLog, LoggedDraw, LoggedRound, LoggedWin } from "../../engine/game-log";
import { addRound } from "./reading";

function loggedWin({ type, actor, target, deltas, pai, hand, score, points, pao }: Hora): LoggedWin {
  const yaku = score.yaku.length > 0 ? score.yaku : undefined;
  const [han, fu] = [score.han || undefined, score.fu || undefined];
  return { type, actor, target, deltas, pai: pai === HIDDEN ? undefined : pai, hand, yaku, han, fu, points, pao };
}

function loggedDraw({ type, reason, actor, hands, deltas }: Ryukyoku): LoggedDraw {
  const wallRanOut = reason === "exhaustive_draw" || reason === "nagashimangan";
  return { type, reason, actor, hands, deltas, tenpai: wallRanOut ? hands.map((hand) => hand !== null) : undefined };
}

export function roundsOf(events: readonly GameEvent[]): LoggedRound[] {
  const rounds: LoggedRound[] = [];
  for (const event of events) {
    const round = rounds.at(-1);
    if (event.type === "start_kyoku") {
      const { wind, dealer, honba, sticks, scores, hands, indicator } = event;
      const indicators = indicator === null ? [] : [indicator];
      const start = { wind, dealer, honba, sticks, scores };
      addRound(rounds, { start, hands, indicators, ura: [], moves: [], results: [] });
    } else if (!round) throw new Refusal("log.beforeDeal");
    else if (event.type === "hora") {
      round.results.push(loggedWin(event));
      if (event.ura.length > 0) round.ura = event.ura;
    } else if (event.type === "ryukyoku") round.results.push(loggedDraw(event));
    else if (event.type !== "reach_accepted" && event.type !== "end_kyoku" && event.type !== "end_game") {
      round.moves.push(event);
      if (event.type === "dora") round.indicators.push(event.indicator);
    }
  }
  return rounds;
}

export function logOf({ preset, rules, players, events, imported }: GameRecord): GameLog {
  const end = events.at(-1);
  return {
    preset,
    overrides: differences(preset, rules),
    rules,
    names: players.map(({ name }) => name),
    rounds: roundsOf(events),
    final: end?.type === "end_game" ? { scores: end.scores, results: end.results, umaKnown: !imported } : null,
    mayHaveGaps: imported !== undefined,
    notes: [],
  };
}
