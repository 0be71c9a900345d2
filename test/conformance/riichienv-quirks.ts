/** Where RiichiEnv departs from Tenhou, whose rules we keep. Each is excused only in the situation that it names. */
import type { Game } from "../../src-main/engine/game";
import { isFourKanAbort } from "../../src-shared/table/legal";
import { NORTH, kindOf } from "../../src-shared/tiles/tile";

export interface Quirk<Args extends unknown[]> {
  reason: string;
  applies: (...args: Args) => boolean;
}

/** Actions that it offers and we do not. If one is chosen, the rest of the round cannot be compared. */
export const EXTRA_ACTIONS: Quirk<[game: Game, seat: number, type: string]>[] = [
  {
    reason: "offers a fifth kan; Tenhou allows four",
    applies: ({ table }, _, type) => type.endsWith("kan") && table.kans === 4,
  },
  {
    reason: "offers chi and pon after the fourth kan; on Tenhou only a ron stops the abortive draw",
    applies: ({ table, rules }, _, type) => (type === "chi" || type === "pon") && isFourKanAbort(table, rules),
  },
  {
    reason: "offers three-player riichi with no draw left; Tenhou needs three live tiles",
    applies: ({ table, rules }, _, type) => type === "reach" && rules.players === 3 && table.live < 3,
  },
  {
    reason: "offers kita in riichi for a North that was not just drawn, or before the riichi discard",
    applies: ({ table: { players, drawn } }, seat, type) =>
      type === "kita" &&
      (players[seat].riichi === "declared" || (players[seat].riichi === "accepted" && kindOf(drawn ?? 0) !== NORTH)),
  },
];

const endedBy = ({ table: { results } }: Game, ...reasons: string[]): boolean =>
  results[0]?.type === "ryukyoku" && reasons.includes(results[0].reason);

/** Rounds that we end and it plays on. */
export const MISSED_ABORTS: Quirk<[game: Game, tags: string[]]>[] = [
  {
    reason: "plays on after four kans or four riichi if the discard could be claimed; Tenhou aborts",
    applies: (game, tags) =>
      endedBy(game, "suukansansen", "suucha_riichi") && tags.some((tag) => /^q_four_(kans|riichi)_missed$/.test(tag)),
  },
];

/** Rounds after which it goes on differently. `over` is whether its game ends there. */
export const OTHER_NEXT_ROUND: Quirk<[game: Game, over: boolean]>[] = [
  {
    reason: "repeats after nagashi mangan if the dealer made it; on Tenhou the dealer's tenpai decides",
    applies: (game) => endedBy(game, "nagashimangan"),
  },
  {
    reason: "ends the West round once anyone has the goal; on Tenhou the dealer's repeat comes first",
    applies: ({ table, next }, over) => over && table.wind === 2 && next?.dealer === table.dealer,
  },
  {
    reason: "lets an abortive draw end the game; Tenhou repeats the round",
    applies: (game, over) =>
      over && endedBy(game, "kyushu_kyuhai", "sufuurenta", "suukansansen", "suucha_riichi", "sanchaho"),
  },
];

export const LEFTOVER_STICKS = "gives sticks left at the end to nobody; Tenhou gives them to first place";
export const DRAW_DELTAS = "counts riichi sticks in the deltas of a draw without noten payments; the scores agree";
