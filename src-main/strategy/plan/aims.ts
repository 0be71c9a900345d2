/** Each yaku as a limit on the finished hand. Two yaku stack by obeying both limits. */
import type { Hand } from "../../../src-shared/hand/hand";
import type { Meld } from "../../../src-shared/hand/meld";
import { chiitoitsuShanten } from "../../../src-shared/hand/shanten";
import { YAKU, type YakuId } from "../../../src-shared/scoring/yaku";
import { seatWind } from "../../../src-shared/table/state";
import { ALL_KINDS, HONOR_SUIT, type Kind, WHITE, isHonor, suitOf, windKind } from "../../../src-shared/tiles/tile";
import { sumOf } from "../model";
import type { Holding, Situation } from "../situation";

export interface Group {
  run: boolean;
  /** The lowest kind of a run. */
  kind: Kind;
}

/** The masks have bit 0 for man, or for rank 1. */
export interface Aim {
  yaku: YakuId[];
  /** Aims that share a family exclude each other. */
  families: string[];
  form: "standard" | "chiitoitsu" | "kokushi";
  suits: number;
  /** The ranks on which a run may start, and those that may be a pair or a triplet. */
  runRanks: number;
  alikeRanks: number;
  triplets: boolean;
  /** Sets that the hand must have. */
  groups: Group[];
  /** The share of such hands that have the yaku. */
  odds: number;
}

export const ANY_HAND: Aim = {
  yaku: [],
  families: [],
  form: "standard",
  suits: 0b1111,
  runRanks: 0b001111111,
  alikeRanks: 0b111111111,
  triplets: true,
  groups: [],
  odds: 1,
};

const aim = (id: YakuId, family: string, limits: Partial<Aim>): Aim => ({
  ...ANY_HAND,
  yaku: [id],
  families: [family],
  ...limits,
});
const runs = (...kinds: Kind[]): Partial<Aim> => ({ groups: kinds.map((kind) => ({ run: true, kind })) });

const SUITS = [0, 1, 2];
const RUN_STARTS = [0, 1, 2, 3, 4, 5, 6];
const OUTSIDE = { runRanks: 0b001000001, alikeRanks: 0b100000001 };

export const KOKUSHI = aim("kokushi", "shape", { form: "kokushi", ...OUTSIDE, runRanks: 0 });

export const TILE_AIMS: readonly Aim[] = [
  // A hand of runs also needs a two-sided wait and a pair without value.
  aim("pinfu", "shape", { triplets: false, odds: 0.55 }),
  aim("toitoi", "shape", { runRanks: 0 }),
  // Seven pairs always ends on a single wait.
  aim("chiitoitsu", "shape", { form: "chiitoitsu", runRanks: 0, triplets: false, odds: 0.5 }),
  aim("tanyao", "ranks", { suits: 0b0111, runRanks: 0b000111110, alikeRanks: 0b011111110 }),
  aim("chanta", "ranks", OUTSIDE),
  aim("junchan", "ranks", { ...OUTSIDE, suits: 0b0111 }),
  ...SUITS.map((suit) => aim("honitsu", "suits", { suits: (1 << suit) | (1 << HONOR_SUIT) })),
  ...SUITS.map((suit) => aim("chinitsu", "suits", { suits: 1 << suit })),
  ...SUITS.map((suit) => aim("ittsu", "runs", runs(suit * 9, suit * 9 + 3, suit * 9 + 6))),
  ...RUN_STARTS.map((rank) => aim("sanshoku", "runs", runs(rank, rank + 9, rank + 18))),
  ...SUITS.flatMap((suit) => RUN_STARTS.map((rank) => aim("iipeikou", "runs", runs(suit * 9 + rank, suit * 9 + rank)))),
];

const DRAGONS = ["haku", "hatsu", "chun"] as const;

/** One for each honour that has value for the seat and is in its holding. */
export function yakuhaiAims({ table, player }: Situation, { hand, melds }: Holding): Aim[] {
  return ALL_KINDS.filter(isHonor).flatMap((kind) => {
    if (hand.counts[kind] === 0 && !melds.some((meld) => meld.kind === kind)) return [];
    const yaku: YakuId[] = kind >= WHITE ? [DRAGONS[kind - WHITE]] : [];
    if (kind === windKind(seatWind(table, player))) yaku.push("seat-wind");
    if (kind === windKind(table.wind)) yaku.push("round-wind");
    return yaku.length === 0 ? [] : { ...ANY_HAND, yaku, groups: [{ run: false, kind }] };
  });
}

export function admitsGroup(aim: Aim, run: boolean, kind: Kind): boolean {
  if (aim.form !== "standard" || !((aim.suits >> suitOf(kind)) & 1)) return false;
  if (run) return ((aim.runRanks >> (kind % 9)) & 1) === 1;
  return aim.triplets && (isHonor(kind) || ((aim.alikeRanks >> (kind % 9)) & 1) === 1);
}

export function admitsKind({ suits, runRanks, alikeRanks }: Aim, kind: Kind): boolean {
  const ranks = alikeRanks | runRanks | (runRanks << 1) | (runRanks << 2);
  return ((suits >> suitOf(kind)) & 1) === 1 && (isHonor(kind) || ((ranks >> (kind % 9)) & 1) === 1);
}

/** The aim's sets that are not yet melded, or null if the melds do not fit it. */
export function groupsToMake(aim: Aim, melds: readonly Meld[]): Group[] | null {
  const groups = aim.groups.slice();
  for (const { type, kind } of melds) {
    if (!admitsGroup(aim, type === "chi", kind)) return null;
    const made = groups.findIndex((group) => group.kind === kind && group.run === (type === "chi"));
    if (made >= 0) groups.splice(made, 1);
  }
  return groups.length + melds.length <= 4 ? groups : null;
}

/** Both aims at once, or null if no hand can meet them. */
export function stack(a: Aim, b: Aim): Aim | null {
  if (a.families.some((family) => b.families.includes(family))) return null;
  const both: Aim = {
    yaku: [...a.yaku, ...b.yaku],
    families: [...a.families, ...b.families],
    form: a.form === "standard" ? b.form : a.form,
    suits: a.suits & b.suits,
    runRanks: a.runRanks & b.runRanks,
    alikeRanks: a.alikeRanks & b.alikeRanks,
    triplets: a.triplets && b.triplets,
    groups: [...a.groups, ...b.groups],
    odds: a.odds * b.odds,
  };
  return both.groups.length <= 4 && both.groups.every(({ run, kind }) => admitsGroup(both, run, kind)) ? both : null;
}

const HAN = new Map(YAKU.map(({ id, han }) => [id, han]));

/** What the yaku counts for under these rules; 0 if it is switched off, or needs a closed hand. */
export function hanOf({ rules }: Situation, id: YakuId, open: boolean): number {
  if (rules.allowed_yaku !== "all" && !rules.allowed_yaku.includes(id)) return 0;
  if (id === "tanyao" && open && !rules.kuitan) return 0;
  return HAN.get(id)?.[Number(open)] ?? 0;
}

export const totalHan = (situation: Situation, yaku: readonly YakuId[], open: boolean): number =>
  sumOf(yaku, (id) => hanOf(situation, id, open));

/** A quick lower bound on the tiles that an aim needs. */
export function leastMissing(aim: Aim, groups: readonly Group[], hand: Hand): number {
  if (aim.form === "chiitoitsu") return chiitoitsuShanten(hand) + 1;
  if (groups.length === 0) {
    const stray = sumOf(ALL_KINDS, (kind) => (hand.counts[kind] > 0 && !admitsKind(aim, kind) ? hand.counts[kind] : 0));
    return Math.max(stray - 1, aim.runRanks === 0 ? 2 * (Math.floor(hand.size / 3) + 1 - hand.pairs) : 0);
  }
  let missing = 0;
  groups.forEach(({ run, kind }, index) => {
    const copies = index > 0 && groups[index - 1].kind === kind ? 2 : 1;
    if (run) for (let nth = 0; nth < 3; nth++) missing += Number(hand.counts[kind + nth] < copies) * copies;
  });
  return missing;
}
