/** Who pays whom. Each function returns or adds to score changes by seat. */
import type { Rules } from "../rules/schema";
import { LIMIT_BASE, ronPoints, tsumoShare, winPoints } from "../scoring/points";
import type { TableState } from "./state";

export interface Liability {
  seat: number;
  /** The part of the hand's base that the seat answers for. */
  base: number;
}

export const noChange = (table: TableState): number[] => table.scores.map(() => 0);

function pay(deltas: number[], from: number, to: number, points: number): void {
  deltas[from] -= points;
  deltas[to] += points;
}

function payTsumo(
  deltas: number[],
  table: TableState,
  rules: Rules,
  winner: number,
  base: number,
  honba: number,
): void {
  const honbaShare = Math.ceil(honba / (rules.players - 1));
  for (let seat = 0; seat < rules.players; seat++) {
    if (seat === winner) continue;
    pay(deltas, seat, winner, tsumoShare(base, winner === table.dealer, seat === table.dealer, rules) + honbaShare);
  }
}

export interface Payout {
  winner: number;
  /** The discarder, or the winner after a tsumo. */
  target: number;
  base: number;
  pao: Liability | null;
  /** In points. */
  honba: number;
}

/** A liable seat pays all of its part of a tsumo, and half of its part of a ron. */
export function winDeltas(table: TableState, rules: Rules, { winner, target, base, pao, honba }: Payout): number[] {
  const deltas = noChange(table);
  const dealerWins = winner === table.dealer;
  if (winner === target) {
    if (pao) pay(deltas, pao.seat, winner, winPoints(pao.base, dealerWins, true, rules) + honba);
    payTsumo(deltas, table, rules, winner, base - (pao?.base ?? 0), pao ? 0 : honba);
    return deltas;
  }
  const liableShare = pao ? ronPoints(pao.base, dealerWins) / 2 : 0;
  pay(deltas, target, winner, ronPoints(base, dealerWins) - liableShare);
  if (pao) pay(deltas, pao.seat, winner, liableShare);
  pay(deltas, pao && rules.pao_ron_honba === "liable" ? pao.seat : target, winner, honba);
  return deltas;
}

/** Each is paid a mangan tsumo, without honba or sticks. */
export function nagashiDeltas(table: TableState, rules: Rules, seats: readonly number[]): number[] {
  const deltas = noChange(table);
  for (const seat of seats) payTsumo(deltas, table, rules, seat, LIMIT_BASE.mangan, 0);
  return deltas;
}

/** A mangan tsumo in reverse. The empty seats of a smaller table receive nothing. */
export function chomboDeltas(table: TableState, rules: Rules, offender: number): number[] {
  return nagashiDeltas(table, { ...rules, tsumo_loss: true }, [offender]).map((delta) => -delta);
}

export function notenDeltas(tenpai: readonly boolean[], rules: Rules): number[] {
  const ready = tenpai.filter(Boolean).length;
  const noten = tenpai.length - ready;
  if (ready === 2 && noten === 2)
    return tenpai.map((is) => (is ? rules.noten_payment_two_two : 0 - rules.noten_payment_two_two));
  return tenpai.map((is) => (is ? noten * rules.noten_payment : 0 - ready * rules.noten_payment));
}
