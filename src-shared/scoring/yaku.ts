/** Every yaku, in the order that a result lists them. */
import { KEY_STEP, keyAround } from "../hand/hand";
import { bitCount, honorBit, ranksInAllSuits, someSuitHas } from "../tiles/kind-masks";
import { WHITE, isDragon, isWind, kindOf, suitOf, windKind } from "../tiles/tile";
import type { Reading } from "./reading";
import { TERMINALS, Trait } from "./traits";

export const YAKUMAN_HAN = 13;

export interface YakuDefinition<Id extends string = string> {
  id: Id;
  /** Closed, then open; 0 where the yaku needs a closed hand. A double yakuman counts once unless the rules say so. */
  han: readonly [number, number];
  holds: (hand: Reading) => boolean;
  /** The higher form that takes its place, if the rules allow that one. It must be listed earlier. */
  yieldsTo?: Id;
}

/** Yaku that need the same trait, which is tested once so that most hands skip most of the list. */
interface YakuFamily<Id extends string = string> {
  when: Trait;
  yaku: readonly YakuDefinition<Id>[];
}

const STRAIGHT = 0b1001001;
const GREEN_SOU = 0b10101110 << 18;
const WINDS = 0b0001111;
const DRAGONS = 0b1110000;
const [HAKU, HATSU, CHUN] = [honorBit(WHITE), honorBit(WHITE + 1), honorBit(WHITE + 2)];
const NINE_GATES = [3, 1, 1, 1, 1, 1, 1, 1, 3];
const NINE_GATES_KEY = NINE_GATES.reduce((key, copies, rank) => key + copies * KEY_STEP[rank], 0);

const always = (): boolean => true;
const hasTriplet = (hand: Reading, bit: number): boolean => (hand.honorTriplets & bit) !== 0;
const dragonTriplets = (hand: Reading): number => bitCount(hand.honorTriplets & DRAGONS);
const windTriplets = (hand: Reading): number => bitCount(hand.honorTriplets & WINDS);

function isPinfu({ tripletCount, wait, pair, win }: Reading): boolean {
  const valuePair = isDragon(pair) || pair === windKind(win.seatWind) || pair === windKind(win.roundWind);
  return tripletCount === 0 && wait === "ryanmen" && !valuePair;
}

function isChuuren({ win, honors }: Reading): boolean {
  const winning = kindOf(win.tile);
  const first = suitOf(winning) * 9;
  const held = (rank: number): number => win.hand.counts[first + rank] + (first + rank === winning ? 1 : 0);
  return honors === 0 && NINE_GATES.every((copies, rank) => held(rank) >= copies);
}

function isNineSided({ win }: Reading): boolean {
  return keyAround(win.hand, kindOf(win.tile)) === NINE_GATES_KEY;
}

// biome-ignore format: one yaku a line reads like the rule book
const FAMILIES = [
  { when: Trait.Riichi, yaku: [
    { id: "double-riichi", han: [2, 0], holds: ({ win }) => win.doubleRiichi },
    { id: "riichi", han: [1, 0], holds: always, yieldsTo: "double-riichi" },
    { id: "ippatsu", han: [1, 0], holds: ({ win }) => win.ippatsu },
  ] },
  { when: Trait.LuckyMoment, yaku: [
    { id: "tenhou", han: [13, 0], holds: ({ win }) => win.firstTurn && win.tsumo && win.seatWind === 0 },
    { id: "chiihou", han: [13, 0], holds: ({ win }) => win.firstTurn && win.tsumo && win.seatWind !== 0 },
    { id: "renhou", han: [13, 0], holds: ({ win, rules }) => win.firstTurn && !win.tsumo && rules.renhou === "yakuman" },
    { id: "haitei", han: [1, 1], holds: ({ win }) => win.lastTile && win.tsumo && !win.rinshan },
    { id: "houtei", han: [1, 1], holds: ({ win }) => win.lastTile && !win.tsumo },
    { id: "rinshan", han: [1, 1], holds: ({ win }) => win.rinshan },
    { id: "chankan", han: [1, 1], holds: ({ win }) => win.chankan },
  ] },
  { when: Trait.SelfDrawn, yaku: [
    { id: "menzen-tsumo", han: [1, 0], holds: always },
  ] },
  { when: Trait.AllSimples, yaku: [
    { id: "tanyao", han: [1, 1], holds: (hand) => hand.closed || hand.rules.kuitan },
  ] },
  { when: Trait.ThreeRuns, yaku: [
    { id: "pinfu", han: [1, 0], holds: isPinfu },
    { id: "sanshoku", han: [2, 1], holds: (hand) => ranksInAllSuits(hand.runs) !== 0 },
    { id: "ittsu", han: [2, 1], holds: (hand) => someSuitHas(hand.runs, STRAIGHT) },
  ] },
  { when: Trait.TwinRuns, yaku: [
    { id: "ryanpeikou", han: [3, 0], holds: (hand) => hand.twinRuns === 2 },
    { id: "iipeikou", han: [1, 0], holds: always, yieldsTo: "ryanpeikou" },
  ] },
  { when: Trait.HonorTriplet, yaku: [
    { id: "seat-wind", han: [1, 1], holds: (hand) => hasTriplet(hand, 1 << hand.win.seatWind) },
    { id: "round-wind", han: [1, 1], holds: (hand) => hasTriplet(hand, 1 << hand.win.roundWind) },
    { id: "haku", han: [1, 1], holds: (hand) => hasTriplet(hand, HAKU) },
    { id: "hatsu", han: [1, 1], holds: (hand) => hasTriplet(hand, HATSU) },
    { id: "chun", han: [1, 1], holds: (hand) => hasTriplet(hand, CHUN) },
    { id: "shousangen", han: [2, 2], holds: (hand) => dragonTriplets(hand) === 2 && isDragon(hand.pair) },
  ] },
  { when: Trait.OutsideHand, yaku: [
    { id: "junchan", han: [3, 2], holds: (hand) => hand.honors === 0 },
    { id: "chanta", han: [2, 1], holds: always, yieldsTo: "junchan" },
  ] },
  { when: Trait.ThreeTriplets, yaku: [
    { id: "toitoi", han: [2, 2], holds: (hand) => hand.tripletCount === 4 },
    { id: "sanankou", han: [2, 2], holds: (hand) => hand.concealedTriplets >= 3 },
    { id: "sanshoku-doukou", han: [2, 2], holds: (hand) => ranksInAllSuits(hand.triplets) !== 0 },
    { id: "sankantsu", han: [2, 2], holds: (hand) => hand.kans >= 3 },
    { id: "suuankou-tanki", han: [26, 0], holds: (hand) => hand.concealedTriplets === 4 && hand.wait === "tanki" },
    { id: "suuankou", han: [13, 0], holds: (hand) => hand.concealedTriplets === 4, yieldsTo: "suuankou-tanki" },
    { id: "daisangen", han: [13, 13], holds: (hand) => dragonTriplets(hand) === 3 },
    { id: "daisuushii", han: [26, 26], holds: (hand) => windTriplets(hand) === 4 },
    { id: "shousuushii", han: [13, 13], holds: (hand) => windTriplets(hand) === 3 && isWind(hand.pair) },
    { id: "suukantsu", han: [13, 13], holds: (hand) => hand.kans === 4 },
  ] },
  { when: Trait.NoRuns, yaku: [
    { id: "chiitoitsu", han: [2, 0], holds: (hand) => hand.form === "chiitoitsu" },
    { id: "honroutou", han: [2, 2], holds: (hand) => (hand.suited & ~TERMINALS) === 0 },
    { id: "tsuuiisou", han: [13, 13], holds: (hand) => hand.suited === 0 },
    { id: "chinroutou", han: [13, 13], holds: (hand) => (hand.suited & ~TERMINALS) === 0 && hand.honors === 0 },
    { id: "kokushi-13", han: [26, 0], holds: (hand) => hand.form === "kokushi" && hand.win.hand.kinds === 13 },
    { id: "kokushi", han: [13, 0], holds: (hand) => hand.form === "kokushi", yieldsTo: "kokushi-13" },
  ] },
  { when: Trait.OneSuit, yaku: [
    { id: "chinitsu", han: [6, 5], holds: (hand) => hand.honors === 0 },
    { id: "honitsu", han: [3, 2], holds: always, yieldsTo: "chinitsu" },
    { id: "ryuuiisou", han: [13, 13], holds: (hand) => (hand.suited & ~GREEN_SOU) === 0 && (hand.honors & ~HATSU) === 0 },
    { id: "junsei-chuuren", han: [26, 0], holds: isNineSided },
    { id: "chuuren", han: [13, 0], holds: isChuuren, yieldsTo: "junsei-chuuren" },
  ] },
] as const satisfies readonly YakuFamily[];

export type YakuId = (typeof FAMILIES)[number]["yaku"][number]["id"];

/** By the bit of their trait. Written out field by field, so that the loop over them meets one object shape. */
export const YAKU_BY_TRAIT: readonly YakuDefinition<YakuId>[][] = FAMILIES.toSorted((a, b) => a.when - b.when).map(
  ({ yaku }) => yaku.map(({ id, han, holds, yieldsTo }: YakuDefinition<YakuId>) => ({ id, han, holds, yieldsTo })),
);

export const YAKU: readonly YakuDefinition<YakuId>[] = YAKU_BY_TRAIT.flat();
export const YAKU_IDS = YAKU.map(({ id }) => id) as [YakuId, ...YakuId[]];
