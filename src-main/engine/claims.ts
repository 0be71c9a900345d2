import type { Action } from "../../src-shared/table/actions";

/** A seat's answer to a decision that it got wrong and must pay for. */
export const CHOMBO = { type: "chombo" } as const;
export type Answer = Action | typeof CHOMBO;

/** An open decision. A turn goes to one seat; a claim or a tenpai declaration may go to several at once. */
export interface Ask {
  seat: number;
  kind: "turn" | "claim" | "tenpai";
  actions: readonly Action[];
}

/** By seat; undefined for one that was not asked. */
export type Answers = readonly (Answer | undefined)[];

/** The seats that answered this way, in turn order from the one after `from`. */
export function seatsAnswering(answers: Answers, from: number, type: Answer["type"]): number[] {
  const seats: number[] = [];
  for (let turns = 1; turns <= answers.length; turns++) {
    const seat = (from + turns) % answers.length;
    if (answers[seat]?.type === type) seats.push(seat);
  }
  return seats;
}

/** The seat whose call takes the tile when nobody wins on it, or -1. Pon and kan come before chi. */
export function caller(answers: Answers): number {
  const seat = answers.findIndex((answer) => answer?.type === "pon" || answer?.type === "daiminkan");
  return seat >= 0 ? seat : answers.findIndex((answer) => answer?.type === "chi");
}
