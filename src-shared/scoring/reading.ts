/** The ways to read a winning hand as groups and a wait. Sets of kinds are masks, and a run is marked at its lowest. */
import { type Arrangement, arrangeHonors, arrangeSuit } from "../hand/arrangements";
import { addKind, removeKind } from "../hand/hand";
import { isKan } from "../hand/meld";
import { chiitoitsuShanten, kokushiShanten } from "../hand/shanten";
import { bitCount, honorBit, suitedBit } from "../tiles/kind-masks";
import { HONOR_SUIT, type Kind, kindOf } from "../tiles/tile";
import type { ScoringRules, Win } from "./win";

export type Wait = "ryanmen" | "kanchan" | "penchan" | "tanki" | "shanpon";

export interface Reading {
  win: Win;
  rules: ScoringRules;
  form: "standard" | "chiitoitsu" | "kokushi";
  wait: Wait;
  closed: boolean;
  /** Every kind in the hand and its melds. */
  suited: number;
  honors: number;
  runs: number;
  twinRuns: number;
  /** Kans included. */
  triplets: number;
  honorTriplets: number;
  tripletCount: number;
  /** Ankan included; a triplet completed by ron is not. */
  concealedTriplets: number;
  kans: number;
  /** -1 unless the form is standard. */
  pair: Kind;
}

function blankReading(win: Win, rules: ScoringRules, form: Reading["form"], wait: Wait): Reading {
  return {
    win,
    rules,
    form,
    wait,
    closed: true,
    suited: win.hand.suitedMask,
    honors: win.hand.honorMask,
    runs: 0,
    twinRuns: 0,
    triplets: 0,
    honorTriplets: 0,
    tripletCount: 0,
    concealedTriplets: 0,
    kans: 0,
    pair: -1,
  };
}

function standardReading(win: Win, rules: ScoringRules, suits: readonly Arrangement[], wait: Wait): Reading {
  const reading = blankReading(win, rules, "standard", wait);
  for (let suit = 0; suit <= HONOR_SUIT; suit++) {
    const { pair, runs, twinRuns, triplets } = suits[suit];
    if (pair >= 0) reading.pair = suit * 9 + pair;
    reading.runs |= runs << (suit * 9);
    reading.twinRuns += twinRuns;
    if (suit === HONOR_SUIT) reading.honorTriplets = triplets;
    else reading.triplets |= triplets << (suit * 9);
  }
  reading.tripletCount = bitCount(reading.triplets) + bitCount(reading.honorTriplets);
  reading.concealedTriplets = reading.tripletCount - (wait === "shanpon" && !win.tsumo ? 1 : 0);
  for (const meld of win.melds) {
    if (meld.type === "ankan") reading.concealedTriplets++;
    else reading.closed = false;
    if (meld.type === "chi") {
      reading.runs |= suitedBit(meld.kind);
      continue;
    }
    reading.triplets |= suitedBit(meld.kind);
    reading.honorTriplets |= honorBit(meld.kind);
    reading.tripletCount++;
    if (isKan(meld)) reading.kans++;
  }
  const { runs, triplets } = reading;
  reading.suited |= runs | (runs << 1) | (runs << 2) | triplets;
  reading.honors |= reading.honorTriplets;
  return reading;
}

/** One reading for each group that the winning tile can have completed. */
function addWaits(readings: Reading[], win: Win, rules: ScoringRules, suits: readonly Arrangement[]): void {
  const kind = kindOf(win.tile);
  const rank = kind % 9;
  const { pair, runs, triplets } = suits[(kind / 9) | 0];
  const [lowest, middle, highest] = [(runs >> rank) & 1, ((runs << 1) >> rank) & 1, ((runs << 2) >> rank) & 1];
  if ((lowest && rank !== 6) || (highest && rank !== 2)) readings.push(standardReading(win, rules, suits, "ryanmen"));
  if ((lowest && rank === 6) || (highest && rank === 2)) readings.push(standardReading(win, rules, suits, "penchan"));
  if (middle) readings.push(standardReading(win, rules, suits, "kanchan"));
  if (pair === rank) readings.push(standardReading(win, rules, suits, "tanki"));
  if ((triplets >> rank) & 1) readings.push(standardReading(win, rules, suits, "shanpon"));
}

/** Empty if the tile does not complete the hand. */
export function readingsOf(win: Win, rules: ScoringRules): Reading[] {
  const { hand } = win;
  const readings: Reading[] = [];
  if (hand.counts[kindOf(win.tile)] === 4) return readings;
  addKind(hand, kindOf(win.tile));
  for (const man of arrangeSuit(hand.man)) {
    for (const pin of arrangeSuit(hand.pin)) {
      // The size of a hand leaves it one pair, or else one in each suit and in the honours.
      if (man.pair >= 0 && pin.pair >= 0) continue;
      for (const sou of arrangeSuit(hand.sou)) {
        for (const honors of arrangeHonors(hand.honors)) addWaits(readings, win, rules, [man, pin, sou, honors]);
      }
    }
  }
  if (chiitoitsuShanten(hand) < 0) readings.push(blankReading(win, rules, "chiitoitsu", "tanki"));
  if (kokushiShanten(hand) < 0) readings.push(blankReading(win, rules, "kokushi", "tanki"));
  removeKind(hand, kindOf(win.tile));
  return readings;
}
