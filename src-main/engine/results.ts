/** The events that end a round. */
import { tilesOf } from "../../src-shared/hand/hand";
import { shanten } from "../../src-shared/hand/shanten";
import type { Rules } from "../../src-shared/rules/schema";
import { winPoints } from "../../src-shared/scoring/points";
import { scoreWin } from "../../src-shared/scoring/score";
import type { AbortReason, Hora, Ryukyoku } from "../../src-shared/table/events";
import { isFourKanAbort } from "../../src-shared/table/legal";
import { nagashiDeltas, noChange, notenDeltas, winDeltas } from "../../src-shared/table/payments";
import type { PlayerState, TableState } from "../../src-shared/table/state";
import { currentWin, doraKinds } from "../../src-shared/table/win";
import { type Tile, isOrphan, isWind, kindOf } from "../../src-shared/tiles/tile";
import { liability } from "./pao";

const inRiichi = (player: PlayerState): boolean => player.riichi === "accepted";

function sticksFor(winner: number, winners: readonly number[], table: TableState, rules: Rules): number {
  const reclaiming =
    rules.multi_ron_sticks === "own_back" ? winners.slice(1).filter((seat) => inRiichi(table.players[seat])) : [];
  if (winner === winners[0]) return table.sticks - reclaiming.length;
  return reclaiming.includes(winner) ? 1 : 0;
}

/** `winners` are in turn order from the discarder. `uraIndicators` is only called for a hand in riichi. */
export function wins(
  table: TableState,
  rules: Rules,
  winners: readonly number[],
  pai: Tile,
  uraIndicators: () => Tile[],
): Hora[] {
  return winners.map((actor) => {
    const player = table.players[actor];
    const ura = inRiichi(player) ? uraIndicators() : [];
    const win = currentWin(table, rules, actor, pai);
    win.ura = doraKinds(ura, rules);
    const score = scoreWin(win, rules);
    if (!score) throw new Error(`Seat ${actor} was offered a win that does not score`);
    const target = table.offer?.actor ?? actor;
    const pao = liability(player, score, rules);
    const honba = actor === winners[0] || rules.multi_ron_honba === "each" ? table.honba * rules.honba : 0;
    const deltas = winDeltas(table, rules, { winner: actor, target, base: score.base, pao, honba });
    deltas[actor] += sticksFor(actor, winners, table, rules) * rules.riichi_stick;
    const points = winPoints(score.base, actor === table.dealer, win.tsumo, rules);
    return {
      type: "hora",
      actor,
      target,
      pai,
      hand: tilesOf(win.hand),
      ura,
      score,
      points,
      pao: pao?.seat ?? null,
      deltas,
    };
  });
}

export function drawnRound(table: TableState, reason: Ryukyoku["reason"], shown: readonly number[] = []): Ryukyoku {
  const hands = table.players.map(({ hand }, seat) => (shown.includes(seat) ? tilesOf(hand) : null));
  return { type: "ryukyoku", reason, actor: null, hands, deltas: noChange(table) };
}

const seatsWhere = (table: TableState, holds: (player: PlayerState) => boolean): number[] =>
  table.players.flatMap((player, seat) => (holds(player) ? [seat] : []));

export const tenpaiSeats = (table: TableState): number[] => seatsWhere(table, ({ hand }) => shanten(hand) === 0);

function isNagashi({ river }: PlayerState): boolean {
  return river.length > 0 && river.every(({ tile, called }) => isOrphan(kindOf(tile)) && !called);
}

export function exhaustiveDraw(table: TableState, rules: Rules, tenpai: readonly number[]): Ryukyoku {
  const nagashi = rules.nagashi_mangan ? seatsWhere(table, isNagashi) : [];
  if (nagashi.length > 0)
    return { ...drawnRound(table, "nagashimangan", tenpai), deltas: nagashiDeltas(table, rules, nagashi) };
  const draw = drawnRound(table, "exhaustive_draw", tenpai);
  draw.deltas = notenDeltas(
    draw.hands.map((hand) => hand !== null),
    rules,
  );
  return draw;
}

function isFourWinds({ uninterrupted, players }: TableState): boolean {
  if (!uninterrupted || !players.every(({ river }) => river.length === 1)) return false;
  const first = players[0].river[0].tile;
  return isWind(kindOf(first)) && players.every(({ river }) => river[0].tile === first);
}

function abortReason(table: TableState, rules: Rules): AbortReason | null {
  if (rules.abort_four_winds && isFourWinds(table)) return "sufuurenta";
  if (rules.abort_all_riichi && table.players.every(inRiichi)) return "suucha_riichi";
  return isFourKanAbort(table, rules) ? "suukansansen" : null;
}

/** The abortive draw that follows a discard which nobody took, if any does. */
export function abortAfterDiscard(table: TableState, rules: Rules): Ryukyoku | null {
  const reason = abortReason(table, rules);
  return reason && drawnRound(table, reason, reason === "suucha_riichi" ? tenpaiSeats(table) : []);
}
