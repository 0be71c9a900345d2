/** Where what a log records is not what the engine computes. Each function yields one sentence a difference. */
import type { log as logWords } from "../../src-shared/i18n/en/input";
import { roundName } from "../../src-shared/i18n/round-name";
import { translate } from "../../src-shared/i18n/translate";
import type { ScoredYaku } from "../../src-shared/scoring/score";
import { YAKUMAN_HAN } from "../../src-shared/scoring/yaku";
import type { EndGame, GameEvent, Hora, RoundResult, RoundStart, Ryukyoku } from "../../src-shared/table/events";
import { formatTiles } from "../../src-shared/tiles/notation";
import type { Game } from "./game";
import type { LoggedDraw, LoggedFinal, LoggedResult, LoggedRound, LoggedWin } from "./game-log";

type Shown = string | number | null | readonly number[];

const show = (value: Shown): string => String(value ?? "").replaceAll(",", ", ") || translate("log.nobody");

/** Says nothing about a value that the log leaves out. */
function* differs(what: keyof typeof logWords.what, logged: Shown | undefined, engine: Shown): Generator<string> {
  if (logged === undefined || String(logged) === String(engine)) return;
  yield translate("log.differs", { what: translate(`log.what.${what}`), logged: show(logged), engine: show(engine) });
}

/** Tenhou counts pulled Norths as ordinary dora, so both sides are compared that way. */
function yakuList(yaku: readonly ScoredYaku[]): string {
  const han = new Map<string, number>();
  for (const one of yaku) {
    const id = one.id === "nukidora" ? "dora" : one.id;
    // Logs name a double yakuman as they do a single one. The payments tell them apart.
    han.set(id, (han.get(id) ?? 0) + (id.endsWith("dora") ? one.han : Math.min(one.han, YAKUMAN_HAN)));
  }
  return [...han]
    .map(([id, sum]) => `${id} ${sum}`)
    .sort()
    .join();
}

function* winDifferences(logged: LoggedWin, { pai, hand, score, points, pao, deltas }: Hora): Generator<string> {
  if (logged.pai !== undefined) yield* differs("pai", formatTiles([logged.pai]), formatTiles([pai]));
  yield* differs("hand", logged.hand && formatTiles(logged.hand), formatTiles(hand));
  yield* differs("yaku", logged.yaku && yakuList(logged.yaku), yakuList(score.yaku));
  // A yakuman has no use for han or fu, and every program writes something else there.
  if (score.yakuman === 0) {
    yield* differs("han", logged.han, score.han);
    yield* differs("fu", logged.fu, score.fu);
  }
  yield* differs("points", logged.points, points);
  yield* differs("pao", logged.pao, pao);
  yield* differs("deltas", logged.deltas, deltas);
}

const seatsWith = (flags: readonly unknown[]): number[] => flags.flatMap((flag, seat) => (flag ? [seat] : []));

function* drawDifferences(logged: LoggedDraw, { reason, hands, deltas }: Ryukyoku): Generator<string> {
  yield* differs("reason", logged.reason, reason);
  yield* differs("tenpai", logged.tenpai && seatsWith(logged.tenpai), seatsWith(hands));
  yield* differs("deltas", logged.deltas, deltas);
}

const outline = (results: readonly LoggedResult[] | readonly RoundResult[]): string =>
  results.map((result) => (result.type === "hora" ? `hora ${result.actor}←${result.target}` : result.type)).join();

export function* resultDifferences(logged: readonly LoggedResult[], engine: readonly RoundResult[]): Generator<string> {
  yield* differs("result", outline(logged), outline(engine));
  if (outline(logged) !== outline(engine)) return;
  for (const [nth, result] of engine.entries()) {
    const told = logged[nth];
    if (told.type === "hora" && result.type === "hora") yield* winDifferences(told, result);
    if (told.type === "ryukyoku" && result.type === "ryukyoku") yield* drawDifferences(told, result);
  }
}

/** For each kan indicator, how many discards came before it. */
function doraMoments(events: readonly Pick<GameEvent, "type">[]): number[] {
  const moments: number[] = [];
  let discards = 0;
  for (const { type } of events) {
    if (type === "dahai") discards++;
    else if (type === "dora") moments.push(discards);
  }
  return moments;
}

export function* doraDifferences({ moves, indicators }: LoggedRound, { events, table }: Game): Generator<string> {
  const [timed, shown] = [doraMoments(moves), table.indicators];
  if (timed.length === indicators.length - 1) yield* differs("doraMoments", timed, doraMoments(events));
  else if (shown.length > indicators.length) yield* differs("indicators", indicators.length, shown.length);
}

const startOf = (start: RoundStart | null): string =>
  start
    ? translate("log.start", { round: roundName(start), sticks: start.sticks, scores: start.scores.join(" ") })
    : translate("log.gameOver");

const figuresOf = (start: RoundStart | null): string =>
  String(start && [start.wind, start.dealer, start.honba, start.sticks, start.scores]);

export function* nextRoundDifferences(logged: RoundStart | null, engine: RoundStart | null): Generator<string> {
  if (figuresOf(logged) !== figuresOf(engine)) yield* differs("next", startOf(logged), startOf(engine));
}

export function scoreDifferences({ scores }: LoggedFinal, engine: EndGame): Generator<string> {
  return differs("scores", scores, engine.scores);
}

export function* placementDifferences({ results }: LoggedFinal, engine: EndGame): Generator<string> {
  if (!results) return;
  const precision = results.every(Number.isInteger) ? 1 : 0.1;
  // Tenhou rounds every place but the first, which then takes up the slack.
  const allowed = (seat: number): number =>
    (precision / 2) * (engine.ranks[seat] === 1 ? results.length - 1 : 1) + 1e-6;
  const agree = results.every((result, seat) => Math.abs(result - engine.results[seat]) <= allowed(seat));
  if (!agree) yield* differs("results", results, engine.results);
}
