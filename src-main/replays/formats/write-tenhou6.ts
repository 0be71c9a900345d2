import type { GameRecord } from "../../../src-shared/protocol/replays";
import type { Rules } from "../../../src-shared/rules/schema";
import { type Limit, tsumoShare } from "../../../src-shared/scoring/points";
import type { Hora, RoundResult, RoundStart } from "../../../src-shared/table/events";
import { seatWind } from "../../../src-shared/table/state";
import { kindOf } from "../../../src-shared/tiles/tile";
import type { LoggedRound } from "../../engine/game-log";
import { rulesFileOf } from "./reading";
import { roundsOf } from "./record-log";
import { tenhouName } from "./tenhou-yaku";
import {
  ALL_TENPAI,
  BLANK,
  DRAW_NAMES,
  NONE_TENPAI,
  TSUMOGIRI,
  UNFINISHED,
  WIN,
  codeOf,
  meldText,
} from "./tenhou6-notation";

const SEATS = [0, 1, 2, 3];
const LIMIT_NAMES: Record<Limit, string> = {
  mangan: "満貫",
  haneman: "跳満",
  baiman: "倍満",
  sanbaiman: "三倍満",
  yakuman: "役満",
};

/** Lists have four seats, even with three players. */
const padded = (numbers: readonly number[]): number[] => SEATS.map((seat) => numbers[seat] ?? 0);

function paymentText({ actor, target, score, points }: Hora, { dealer }: RoundStart, rules: Rules): string {
  const share = (dealerPays: boolean): number => tsumoShare(score.base, actor === dealer, dealerPays, rules);
  const [each, fromDealer] = [share(false), share(actor !== dealer)];
  // A win from a log under other rules may be worth something else than its han and fu say.
  if (actor === target && fromDealer + each * (rules.players - 2) === points)
    return actor === dealer ? `${each}点∀` : `${each}-${fromDealer}点`;
  return `${points}点`;
}

function winDetail(win: Hora, start: RoundStart, rules: Rules): unknown[] {
  const { actor, target, pao, score } = win;
  const value = score.limit ? LIMIT_NAMES[score.limit] : score.han > 0 ? `${score.fu}符${score.han}飜` : "";
  const yaku = score.yaku.map(
    ({ id, han }) => `${tenhouName(id, seatWind(start, actor), start.wind)}(${score.yakuman ? "役満" : `${han}飜`})`,
  );
  return [actor, target, pao ?? actor, value + paymentText(win, start, rules), ...yaku];
}

function resultItem(results: readonly RoundResult[], start: RoundStart, rules: Rules): unknown[] {
  const first = results.at(0);
  if (!first) return [UNFINISHED];
  if (first.type === "hora")
    return [
      WIN,
      ...results.flatMap((win) => (win.type === "hora" ? [padded(win.deltas), winDetail(win, start, rules)] : [])),
    ];
  const { reason, deltas, hands } = first;
  if (deltas.some(Boolean)) return [DRAW_NAMES[reason], padded(deltas)];
  if (reason !== "exhaustive_draw") return [DRAW_NAMES[reason]];
  if (hands.every((hand) => hand === null)) return [NONE_TENPAI];
  return hands.includes(null) ? [DRAW_NAMES[reason], padded(deltas)] : [ALL_TENPAI];
}

/** The seat's starting tiles, takes and discards. */
function seatItems({ hands, moves }: LoggedRound, seat: number): unknown[][] {
  const [takes, gives]: (number | string)[][] = [[], []];
  const ponFeeders = new Map<number, number>();
  let declaring = false;
  for (const move of moves) {
    if (move.type === "dora" || move.actor !== seat) continue;
    if (move.type === "tsumo") takes.push(codeOf(move.pai));
    else if (move.type === "dahai") {
      const code = move.tsumogiri ? TSUMOGIRI : codeOf(move.pai);
      gives.push(declaring ? `r${code}` : code);
    } else if ("target" in move) {
      takes.push(meldText(move, move.target));
      if (move.type === "pon") ponFeeders.set(kindOf(move.pai), move.target);
      if (move.type === "daiminkan") gives.push(BLANK);
    } else if (move.type !== "reach") gives.push(meldText(move, ponFeeders.get(kindOf(move.pai)) ?? seat));
    declaring = move.type === "reach";
  }
  // Tenhou leaves the blank out when the replacement tile wins.
  if (gives.at(-1) === BLANK) gives.pop();
  return [(hands[seat] ?? []).map(codeOf), takes, gives];
}

function resultsByRound({ events }: GameRecord): RoundResult[][] {
  const rounds: RoundResult[][] = [];
  for (const event of events) {
    if (event.type === "start_kyoku") rounds.push([]);
    else if ("deltas" in event) rounds[rounds.length - 1].push(event);
  }
  return rounds;
}

function ruleItem({ players, length, kuitan, red_fives }: Rules): object {
  const marks = [
    players === 3 && "三",
    "般",
    length === "south" ? "南" : "東",
    kuitan && "喰",
    red_fives.some(Boolean) && "赤",
  ];
  const [aka51, aka52, aka53] = red_fives;
  return { disp: marks.filter(Boolean).join(""), aka51, aka52, aka53 };
}

export function writeTenhou6(record: GameRecord): string {
  const { players, rules, events } = record;
  const results = resultsByRound(record);
  const log = roundsOf(events).map((round, index) => {
    const { start, indicators, ura } = round;
    return [
      [start.wind * 4 + start.dealer, start.honba, start.sticks],
      padded(start.scores),
      indicators.map(codeOf),
      ura.map(codeOf),
      ...SEATS.flatMap((seat) => seatItems(round, seat)),
      resultItem(results[index], start, rules),
    ];
  });
  const end = events.at(-1);
  const sc =
    end?.type === "end_game" ? SEATS.flatMap((seat) => [end.scores[seat] ?? 0, end.results[seat] ?? 0]) : undefined;
  const name = SEATS.map((seat) => players[seat]?.name ?? "");
  const header = { ver: 2.3, title: ["", ""], name, ratingc: `PF${rules.players}`, rule: ruleItem(rules) };
  return `${JSON.stringify({ ...header, tenbou: rulesFileOf(record), log, sc })}\n`;
}
