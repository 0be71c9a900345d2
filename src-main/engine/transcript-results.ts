/** A round's result with the payments that its log records. The engine only fills in what the log leaves unsaid. */
import { handOf, tilesOf } from "../../src-shared/hand/hand";
import { shanten } from "../../src-shared/hand/shanten";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { Rules } from "../../src-shared/rules/schema";
import { LIMIT_BASE, limitOf, unlimitedBase, winPoints } from "../../src-shared/scoring/points";
import { type Score, type ScoredYaku, scoreWin } from "../../src-shared/scoring/score";
import { YAKUMAN_HAN } from "../../src-shared/scoring/yaku";
import type { Hora, Ryukyoku } from "../../src-shared/table/events";
import { noChange, notenDeltas, winDeltas } from "../../src-shared/table/payments";
import type { TableState } from "../../src-shared/table/state";
import { currentWin, doraKinds } from "../../src-shared/table/win";
import { HIDDEN, type Tile } from "../../src-shared/tiles/tile";
import type { LoggedDraw, LoggedWin } from "./game-log";
import { describe } from "./log-driver";
import { checkCopies } from "./logged-wall";
import { abortAfterDiscard } from "./results";

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function scoreOf(yaku: ScoredYaku[], fu: number, rules: Rules, han = sum(yaku.map((one) => one.han))): Score {
  const isYakuman = rules.limit_hands && yaku.some((one) => one.han >= YAKUMAN_HAN && !one.id.endsWith("dora"));
  const yakuman = isYakuman ? Math.floor(han / YAKUMAN_HAN) : 0;
  const limit = isYakuman ? "yakuman" : limitOf(han, fu, rules);
  return { yaku, han, fu, yakuman, limit, base: limit ? LIMIT_BASE[limit] * (yakuman || 1) : unlimitedBase(han, fu) };
}

/** The score with no ura dora, then with one, and so on. */
function withEachUraCount(score: Score, rules: Rules): Score[] {
  const withUra = (han: number): Score => scoreOf([...score.yaku, { id: "ura-dora", han }], score.fu, rules);
  return [score, ...Array.from({ length: YAKUMAN_HAN }, (_, count) => withUra(count + 1))];
}

/** The hand as it was followed through the round or, if that is hidden, as the result shows it. */
function revealed(followed: Tile[], shown: Tile[] | null | undefined): Tile[] {
  if (!followed.includes(HIDDEN) || shown?.length !== followed.length) return followed;
  checkCopies(shown);
  return shown;
}

export function transcribeWin(table: TableState, rules: Rules, logged: LoggedWin, indicators: Tile[]): Hora {
  const { actor, target, pao = null } = logged;
  const { offer, drawn, turn, players } = table;
  const [player, tsumo] = [players[actor], actor === target];
  const taken = tsumo ? drawn : offer?.pai ?? null;
  if (taken === null || turn !== target) throw new Refusal("log.impossible", { move: describe(logged) });
  const pai = taken === HIDDEN ? logged.pai ?? HIDDEN : taken;
  const held = tilesOf(player.hand);
  const hand = revealed(tsumo ? held.toSpliced(held.indexOf(taken), 1) : held, logged.hand);
  const ura = player.riichi === "accepted" ? indicators : [];

  const seen = [...hand, pai, ...ura, ...table.indicators];
  const open = { ...table, players: players.with(actor, { ...player, hand: handOf(tsumo ? [...hand, pai] : hand) }) };
  if (!seen.includes(HIDDEN)) checkCopies([...hand, pai]);
  const computed = seen.includes(HIDDEN)
    ? null
    : scoreWin({ ...currentWin(open, rules, actor, pai), ura: doraKinds(ura, rules) }, rules);
  const lacksUra = player.riichi === "accepted" && ura.length === 0;
  const candidates = computed ? (lacksUra ? withEachUraCount(computed, rules) : [computed]) : [];

  const isFirst = table.results.length === 0;
  const honba = isFirst || rules.multi_ron_honba === "each" ? table.honba * rules.honba : 0;
  const worth = ({ base }: Score): number => winPoints(base, actor === table.dealer, tsumo, rules);
  const paid = logged.deltas && Math.max(0, 0 - sum(logged.deltas.toSpliced(actor, 1)) - honba);
  const points = logged.points ?? paid ?? (computed ? worth(computed) : 0);
  const score = logged.yaku
    ? scoreOf(logged.yaku, logged.fu ?? computed?.fu ?? 0, rules)
    : candidates.find((candidate) => worth(candidate) === points) ?? scoreOf([], logged.fu ?? 0, rules, logged.han);
  const deltas = logged.deltas ?? noChange(table);
  if (!logged.deltas && computed) {
    Object.assign(deltas, winDeltas(table, rules, { winner: actor, target, base: score.base, pao: null, honba }));
    deltas[actor] += table.sticks * rules.riichi_stick;
  }
  return { type: "hora", actor, target, pai, hand, ura, score, points, pao, deltas };
}

function likelyReason(table: TableState, rules: Rules): Ryukyoku["reason"] {
  if (table.drawn !== null) return "kyushu_kyuhai";
  return abortAfterDiscard(table, rules)?.reason ?? (table.live > 0 ? "sanchaho" : "exhaustive_draw");
}

export function transcribeDraw(table: TableState, rules: Rules, logged: LoggedDraw): Ryukyoku {
  const { reason = likelyReason(table, rules), deltas } = logged;
  const actor = logged.actor ?? (reason === "kyushu_kyuhai" ? table.turn : null);
  const wallRanOut = reason === "exhaustive_draw" || reason === "nagashimangan";
  const shown = table.players.map(({ hand }, seat) => {
    if (!wallRanOut) return reason === "suucha_riichi" || (reason === "kyushu_kyuhai" && seat === actor);
    if (logged.tenpai) return logged.tenpai[seat];
    if (reason === "exhaustive_draw" && deltas?.some(Boolean)) return deltas[seat] > 0;
    return hand.hidden === 0 && shanten(hand) === 0;
  });
  const hands = table.players.map(({ hand }, seat) =>
    shown[seat] || logged.hands?.[seat] ? revealed(tilesOf(hand), logged.hands?.[seat]) : null,
  );
  const inferred = reason === "exhaustive_draw" ? notenDeltas(shown, rules) : noChange(table);
  return { type: "ryukyoku", reason, actor, hands, deltas: deltas ?? inferred };
}
