/**
 * The drills, one rigged round each. The bot has seat 0. Seat 1 is the closer, who waits on 2p, 5p and 8p and wins as
 * soon as the drill's own draws have run out. The last seat is the feeder. Both discard what they draw.
 */
import type { DrillId } from "../../../src-shared/protocol/lab";
import type { Action } from "../../../src-shared/table/actions";
import { isRed } from "../../../src-shared/tiles/tile";
import type { Answer } from "../../engine/claims";
import type { Rig } from "../../engine/rigged-source";

export interface Drill {
  id: DrillId;
  /** The bot's. */
  hand: string;
  /** From the dealer's first. `_` stands for a harmless draw by each seat between the bot and the feeder. */
  draws: string;
  /** The move that the bot gets the chance of. A discard counts only if it is of a red five. */
  chance?: Action["type"];
  feeder?: { hand: string; takes: Action["type"][] };
  replacements?: string;
  dealer?: number;
  onlyFor?: 3 | 4;
}

export const DRILLS: readonly Drill[] = [
  { id: "ankan", hand: "111z 12345678s 99m", draws: "1z", chance: "ankan" },
  { id: "daiminkan", hand: "555z 123s 56s 89s 99m 2z", draws: "1m _ 5z", chance: "daiminkan" },
  { id: "kakan", hand: "55z 123s 56s 89s 99m 12z", draws: "1m _ 5z _ 1p 5z", chance: "kakan" },
  {
    id: "chankan",
    // It has no yaku for the first 9s, and comes on turn, which ends its furiten, before the fourth is added.
    hand: "111999p 99m 234s 78s",
    draws: "9s 1m _ 9s",
    chance: "hora",
    feeder: { hand: "99s 7z", takes: ["pon", "kakan"] },
    dealer: 1,
  },
  { id: "double-ron", hand: "555z 123456s 99m 67p", draws: "1m _ 8p", chance: "hora" },
  { id: "red-chi", hand: "555z 06s 123s 11p 99m 2z", draws: "1m _ 7s", chance: "chi", onlyFor: 4 },
  { id: "red-pon", hand: "555z 05s 123s 78s 99m 2z", draws: "1m _ 5s", chance: "pon" },
  {
    id: "red-discard",
    // The drawn red five is of no use to this ready hand, and must go if it declared riichi on the turn before.
    // The held one is the first discard listed. Neither has a plain five beside it, for which a wrong name could pass.
    hand: "067s 999s 111z 22z 55z",
    draws: "3z _ 1m 0p",
    chance: "dahai",
  },
  { id: "riichi", hand: "12345678s 99m 111p", draws: "2z", chance: "reach" },
  { id: "nine-terminals", hand: "19m 19p 1346s 12345z", draws: "7s", chance: "ryukyoku" },
  {
    id: "other-kans",
    hand: "19m 19p 24568s 3455z",
    draws: "1m 2z 9p",
    feeder: { hand: "1111222z", takes: ["daiminkan", "ankan"] },
    replacements: "9s 1s",
  },
  { id: "nukidora", hand: "12345678s 99m 11p 4z", draws: "4z", chance: "kita", onlyFor: 3 },
  // Last, because a bot that falls one reply behind here would fail whatever came after.
  { id: "timeout", hand: "19m 19p 24568s 3455z", draws: "1m _ 2z 1z" },
];

export function takesChance({ chance }: Drill, answer: Answer): boolean {
  return answer.type === chance && (answer.type !== "dahai" || isRed(answer.pai));
}

const CLOSER = "2345678p 666777z";
const CLOSING_DRAWS = "222p 55p";
const HARMLESS = ["3p", "4p", "3p", "4p"];

export function rigOf({ hand, draws, feeder, replacements }: Drill, players: number): Rig {
  const harmless = [...HARMLESS];
  const hands = [hand, CLOSER];
  hands[players - 1] = feeder?.hand ?? "";
  const padded = draws.replaceAll("_", () => harmless.splice(0, players - 2).join(""));
  return { hands, draws: padded + CLOSING_DRAWS, replacements };
}
