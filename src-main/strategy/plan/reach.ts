/**
 * How easily a hand can be finished under an aim.
 *
 * *Reach* is a sum over every finished hand that meets the aim. Each counts for the product of a small factor for every
 * tile still missing, times the ways to pick those tiles from the unseen ones. So one number reflects shanten, ukeire
 * and the quality of the shapes behind them, at any distance. The sum splits by suit, and each suit is one walk up the
 * ranks that keeps a total for 0 to 4 sets, with and without a pair.
 */
import { type Hand, keyAround, redsOf } from "../../../src-shared/hand/hand";
import { ALL_KINDS, HONOR_SUIT, KIND_COUNT, type Kind, isOrphan, suitOf } from "../../../src-shared/tiles/tile";
import { type Aim, type Group, admitsKind } from "./aims";

export interface Factors {
  /** By kind, for one unseen copy that is needed. */
  missing: readonly number[];
  /** On top of that, where calls may help: for any tile, and again for the third of a triplet. */
  called: number;
  pon: number;
  /** For each dora in the finished hand. */
  dora: number;
}

/** What an aim asks of one suit. Aims that ask the same share one, and with it the totals already worked out. */
interface SuitLimits {
  suit: number;
  open: boolean;
  runRanks: number;
  alikeRanks: number;
  triplets: boolean;
  /** By rank, the copies that the aim's own sets take. */
  taken: number[];
  totals: Map<number, number[]>;
}

/** Index `sets * 2 + pair`. */
const GOALS = 10;
/** The runs that need one more rank and two more, each from 0 to 2. */
const CARRIES = 9;
const ALIKE = [0, 2, 3];
const ORPHANS = ALL_KINDS.filter(isOrphan);

const layers = [new Float64Array(CARRIES * GOALS), new Float64Array(CARRIES * GOALS)];
const byCopies = new Float64Array(5).fill(1);
const [firstHalf, secondHalf] = [Array<number>(GOALS).fill(0), Array<number>(GOALS).fill(0)];

function merge(a: readonly number[], b: readonly number[], into: number[]): void {
  for (let goal = 0; goal < GOALS; goal++) into[goal] = mergedAt(a, b, goal);
}

function mergedAt(a: readonly number[], b: readonly number[], goal: number): number {
  let total = 0;
  for (let part = 0; part <= goal; part += 2 - (goal & 1)) total += a[part] * b[goal - part];
  return total;
}

export class Reach {
  private readonly limits = new Map<number, SuitLimits>();
  /** By kind, what its dora make each copy count for. */
  private readonly perCopy: number[];

  constructor(
    private readonly unseen: readonly number[],
    dora: readonly number[],
    private readonly factors: Factors,
  ) {
    this.perCopy = dora.map((han) => (han === 0 ? 1 : factors.dora ** han));
  }

  /** A measure of any concealed hand that has `groups` to make under the aim, beside this many melds. */
  toward(aim: Aim, groups: readonly Group[], melds: number, open: boolean): (hand: Hand) => number {
    if (aim.form === "chiitoitsu") return (hand) => this.sevenPairs(aim, hand);
    if (aim.form === "kokushi") return (hand) => this.thirteenOrphans(hand);
    const [man, pin, sou, honors] = [0, 1, 2, HONOR_SUIT].map((suit) => this.suitLimits(aim, groups, suit, open));
    const goal = (4 - melds - groups.length) * 2 + 1;
    return (hand) => {
      merge(this.totals(man, hand), this.totals(pin, hand), firstHalf);
      merge(this.totals(sou, hand), this.totals(honors, hand), secondHalf);
      return mergedAt(firstHalf, secondHalf, goal);
    };
  }

  private suitLimits(aim: Aim, groups: readonly Group[], suit: number, open: boolean): SuitLimits {
    const used = (aim.suits >> suit) & 1;
    const runRanks = used && suit !== HONOR_SUIT ? aim.runRanks : 0;
    const alikeRanks = used * (suit === HONOR_SUIT ? 0b1111111 : aim.alikeRanks);
    const own = groups.filter(({ kind }) => suitOf(kind) === suit);
    const ownKey = own.reduce((key, { run, kind }) => key * 19 + 1 + (kind % 9) * 2 + Number(run), 0);
    const key =
      suit + 4 * (Number(open) + 2 * (Number(aim.triplets) + 2 * (runRanks + 128 * (alikeRanks + 512 * ownKey))));
    let limits = this.limits.get(key);
    if (!limits) {
      const taken = [0, 0, 0, 0, 0, 0, 0, 0, 0];
      for (const { run, kind } of own) for (let nth = 0; nth < 3; nth++) taken[(kind % 9) + (run ? nth : 0)]++;
      limits = { suit, open, runRanks, alikeRanks, triplets: aim.triplets, taken, totals: new Map() };
      this.limits.set(key, limits);
    }
    return limits;
  }

  /** Fills `byCopies` with what it counts for that the finished hand has each number of this kind. */
  private weigh(hand: Hand, kind: Kind, open: boolean): void {
    const { missing, called, dora } = this.factors;
    const held = hand.counts[kind];
    const reds = redsOf(hand, kind);
    const perMissing = open ? missing[kind] * called : missing[kind];
    const perCopy = this.perCopy[kind];
    let weight = 1;
    for (let copies = 1; copies <= 4; copies++) {
      weight *= copies <= reds ? perCopy * dora : perCopy;
      // Each further tile extends the binomial coefficient of the ways to pick them.
      const needed = copies - held;
      if (needed > 0) weight *= (perMissing * (this.unseen[kind] - needed + 1)) / needed;
      byCopies[copies] = weight;
    }
  }

  private totals(limits: SuitLimits, hand: Hand): number[] {
    const key = keyAround(hand, limits.suit * 9) * 5 + (limits.suit === HONOR_SUIT ? 0 : hand.reds[limits.suit]);
    let totals = limits.totals.get(key);
    if (!totals) {
      totals = this.walk(limits, hand);
      limits.totals.set(key, totals);
    }
    return totals;
  }

  private walk({ suit, open, runRanks, alikeRanks, triplets, taken }: SuitLimits, hand: Hand): number[] {
    const ranks = suit === HONOR_SUIT ? 7 : 9;
    const { counts } = hand;
    for (let goal = 0; goal < GOALS; goal++) layers[0][goal] = goal === 0 ? 1 : 0;
    let carries = 1;
    for (let rank = 0; rank < ranks; rank++) {
      const kind = suit * 9 + rank;
      const before = layers[rank & 1];
      const after = layers[(rank + 1) & 1];
      if (carries > 1 || taken[rank] > 0 || ((runRanks | alikeRanks) >> rank) & 1) this.weigh(hand, kind, open);
      const pon = open && counts[kind] < 3 ? this.factors.pon : 1;
      // Twin runs with half their tiles missing add next to nothing, and leaving them out halves the work.
      const mostRuns = (runRanks >> rank) & 1 && (counts[kind] + counts[kind + 1] + counts[kind + 2] > 3 ? 2 : 1);
      const choices = (alikeRanks >> rank) & 1 ? (triplets ? 3 : 2) : 1;
      let carriesAfter = 0;
      for (let carry = 0; carry < CARRIES; carry++) {
        if (!((carries >> carry) & 1)) continue;
        const needTwo = carry % 3;
        const running = (carry - needTwo) / 3 + needTwo;
        for (let runs = 0; runs <= mostRuns; runs++) {
          for (let choice = 0; choice < choices; choice++) {
            const alike = ALIKE[choice];
            const copies = running + runs + alike + taken[rank];
            if (copies > 4 || byCopies[copies] === 0) break;
            const weight = byCopies[copies] * (alike === 3 || taken[rank] === 3 ? pon : 1);
            const gained = runs * 2 + choice;
            const carryAfter = needTwo * 3 + runs;
            if (!((carriesAfter >> carryAfter) & 1)) {
              carriesAfter |= 1 << carryAfter;
              for (let goal = 0; goal < GOALS; goal++) after[carryAfter * GOALS + goal] = 0;
            }
            const from = carry * GOALS;
            const to = carryAfter * GOALS + gained;
            for (let goal = running * 2; goal + gained < GOALS; goal += alike === 2 ? 2 : 1) {
              after[to + goal] += before[from + goal] * weight;
            }
          }
        }
      }
      carries = carriesAfter;
    }
    // Finished totals have no run open. There are none if a set that the aim needs is not to be had.
    const totals: number[] = [];
    for (let goal = 0; goal < GOALS; goal++) totals.push(carries & 1 ? layers[ranks & 1][goal] : 0);
    return totals;
  }

  private sevenPairs(aim: Aim, hand: Hand): number {
    const byPairs = [1, 0, 0, 0, 0, 0, 0, 0];
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      if (!admitsKind(aim, kind)) continue;
      this.weigh(hand, kind, false);
      for (let pairs = 7; pairs > 0; pairs--) byPairs[pairs] += byPairs[pairs - 1] * byCopies[2];
    }
    return byPairs[7];
  }

  private thirteenOrphans(hand: Hand): number {
    let [singles, withPair] = [1, 0];
    for (const kind of ORPHANS) {
      this.weigh(hand, kind, false);
      withPair = withPair * byCopies[1] + singles * byCopies[2];
      singles *= byCopies[1];
    }
    return withPair;
  }
}

/** So small that the nearest finished hands outweigh all the others, and the size of a reach tells their distance. */
const VANISHING = 1e-15;

export function distanceGauge(unseen: readonly number[], dora: readonly number[]): Reach {
  return new Reach(unseen, dora, { missing: unseen.map(() => VANISHING), called: 1, pon: 1, dora: 1 });
}

/** The tiles missing, from a reach taken with `distanceGauge`. Infinite if they are not to be had. */
export const distanceOf = (reach: number): number => Math.ceil(Math.log(reach) / Math.log(VANISHING) - 0.01);
