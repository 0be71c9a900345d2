/** An exact search over the draws and calls that take a hand to its win, bounded by the hands that it may visit. */
import { type Hand, addKind, copyHand, handOf, redsOf, removeKind } from "../../../src-shared/hand/hand";
import { type Meld, isClosed, meldOf } from "../../../src-shared/hand/meld";
import { shanten } from "../../../src-shared/hand/shanten";
import { shantenWith, shantenWithout, ukeire } from "../../../src-shared/hand/waits";
import { riichiObstacle } from "../../../src-shared/table/riichi";
import { KIND_COUNT, type Kind, isRed, suitOf, tileOf } from "../../../src-shared/tiles/tile";
import type { Forecast } from "../forecast";
import { type Holding, type Situation, countByKind, neighbor } from "../situation";
import type { Stakes } from "../stakes";
import { Payout, Scorer } from "./payout";
import { type Step, type Timeline, Timelines } from "./timeline";

export interface Searched {
  quiet: Timeline;
  /** Null unless the hand is closed and tenpai. */
  riichi: Timeline | null;
  /** Whether some live wait has the han for a ron, and for a tsumo, once riichi is counted. */
  canRon: boolean;
  canTsumo: boolean;
}

export type Welcomes = (run: boolean, kind: Kind) => boolean;

/** Random numbers for concealed tiles, pons, chis and the rest. A hand's key is their sum, in whatever order it grew. */
const KEYS = ((): number[] => {
  let state = 1;
  const next = (): number => {
    state = (state * 48271) % 2147483647;
    return state;
  };
  return Array.from({ length: KIND_COUNT * 5 }, () => next() * 2 ** 14 + (next() % 2 ** 14));
})();
const [PON_KEY, CHI_KEY, KAN_KEY, EXTRA_KEY] = [1, 2, 3, 4].map((block) => block * KIND_COUNT);

/** The other two tiles of a chi, as steps from the called one. */
const CHI_PARTNERS = [
  [-2, -1],
  [-1, 1],
  [1, 2],
];
/** A step toward tenpai takes about this many draws. A hand's discards are compared at the turn that this suggests. */
const DRAWS_PER_STEP = 2;

export class Search {
  private readonly scorer: Scorer;
  private readonly timelines: Timelines;
  private readonly known = new Map<number, Timeline>();
  private readonly river: number[];
  private readonly mayRiichi: boolean;
  private readonly startShanten: number;
  // The hand being visited. `owned` also counts the tiles that the search has melded.
  private hand: Hand = handOf([]);
  private melds: Meld[] = [];
  private root: Holding;
  private owned: number[] = [];
  private key = 0;
  private welcomes: Welcomes = () => false;

  constructor(
    private readonly situation: Situation,
    private readonly forecast: Forecast,
    stakes: Stakes,
    defends: boolean,
    private budget: number,
  ) {
    const { table, rules, player, me } = situation;
    this.scorer = new Scorer(situation, forecast, stakes);
    this.timelines = new Timelines(forecast, stakes, defends);
    this.river = countByKind(me.river);
    this.mayRiichi = riichiObstacle({ ...table, turn: player }, rules) !== "riichiPoints";
    this.startShanten = shanten(me.hand);
    this.root = me;
  }

  /** For the hand left by throwing `discard`, if any. Null once the budget is spent, though tenpai is always searched. */
  from(holding: Holding, discard: Kind | null, welcomes: Welcomes): Searched | null {
    const distance = shanten(holding.hand);
    if (distance > 0 && this.budget <= 0) return null;
    this.root = holding;
    this.hand = { ...copyHand(holding.hand), reds: [0, 0, 0] };
    this.melds = holding.melds.slice();
    this.owned = holding.hand.counts.slice();
    this.key = keyOf(holding);
    this.welcomes = welcomes;
    if (distance > 0) {
      const quiet = this.timelines.quiet(null, this.steps(distance));
      return this.budget > 0 ? { quiet, riichi: null, canRon: false, canTsumo: false } : null;
    }
    const [quiet, riichi] = this.payouts(discard);
    const locked = this.situation.me.riichi === "accepted";
    const declared = isClosed(this.melds) ? this.timelines.riichi(riichi, locked) : null;
    return {
      quiet: locked && declared ? declared : this.timelines.quiet(quiet, this.betterWaits()),
      riichi: declared,
      canRon: riichi.ron + quiet.ron > 0,
      canTsumo: riichi.tsumo + quiet.tsumo > 0,
    };
  }

  private copiesLeft(kind: Kind): number {
    return this.situation.unseen[kind] - Math.max(0, this.owned[kind] - this.situation.me.hand.counts[kind]);
  }

  private take(kind: Kind): void {
    addKind(this.hand, kind);
    this.key += KEYS[kind];
  }

  private give(kind: Kind): void {
    removeKind(this.hand, kind);
    this.key -= KEYS[kind];
  }

  private typicalLeft(distance: number): number {
    return Math.max(
      0,
      this.situation.turns - DRAWS_PER_STEP * Math.max(0, this.startShanten - distance) - 1,
      Math.min(1, this.situation.turns - 1),
    );
  }

  private visit(distance: number): Timeline {
    let line = this.known.get(this.key);
    if (line) return line;
    this.budget--;
    if (distance > 0) {
      line = this.timelines.beforeDiscard(this.timelines.quiet(null, this.steps(distance)), null, 0);
    } else {
      const [quiet, riichi] = this.payouts(null);
      const declared = this.mayRiichi && riichi.tsumo > 0 ? this.timelines.riichi(riichi, false) : null;
      line = this.timelines.beforeDiscard(this.timelines.quiet(quiet, []), declared, this.typicalLeft(0));
    }
    this.known.set(this.key, line);
    return line;
  }

  /** The best of the hands at this distance that one discard leaves. The tile just taken is not thrown. */
  private bestDiscard(distance: number, taken: Kind): Timeline | null {
    const left = this.typicalLeft(distance);
    let best: Timeline | null = null;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      if (this.hand.counts[kind] === 0 || kind === taken || shantenWithout(this.hand, kind) !== distance) continue;
      this.give(kind);
      this.owned[kind]--;
      const line = this.visit(distance);
      this.owned[kind]++;
      this.take(kind);
      if (!best || line.gain[left] > best.gain[left]) best = line;
    }
    return best;
  }

  private addDraw(steps: Step[], kind: Kind, copies: number, distance: number): void {
    this.take(kind);
    const to = this.bestDiscard(distance, kind);
    this.give(kind);
    if (to) steps.push({ chance: copies * this.forecast.draw[kind], to });
  }

  private addCall(steps: Step[], kind: Kind, first: Kind, second: Kind, chance: number, distance: number): void {
    const { counts } = this.hand;
    const run = first !== second;
    const lowest = Math.min(kind, first);
    if (first < 0 || second < 0 || counts[first] < (run ? 1 : 2) || counts[second] === 0 || !this.welcomes(run, lowest))
      return;
    this.give(first);
    this.give(second);
    if (shanten(this.hand) === distance) {
      const meldKey = KEYS[(run ? CHI_KEY : PON_KEY) + lowest];
      this.key += meldKey;
      this.melds.push(meldOf(run ? "chi" : "pon", [tileOf(kind), tileOf(first), tileOf(second)], 0));
      const to = this.bestDiscard(distance, kind);
      this.melds.pop();
      this.key -= meldKey;
      if (to) steps.push({ chance, to });
    }
    this.take(first);
    this.take(second);
  }

  private steps(distance: number): Step[] {
    const steps: Step[] = [];
    const { players } = this.situation.rules;
    for (const kind of ukeire(this.hand)) {
      const copies = this.copiesLeft(kind);
      if (copies <= 0 || this.budget <= 0) continue;
      const thrown = copies * this.forecast.thrown[kind];
      this.owned[kind]++;
      this.addDraw(steps, kind, copies, distance - 1);
      this.addCall(steps, kind, kind, kind, thrown, distance - 1);
      for (const [low, high] of players === 4 ? CHI_PARTNERS : []) {
        this.addCall(steps, kind, neighbor(kind, low), neighbor(kind, high), thrown / (players - 1), distance - 1);
      }
      this.owned[kind]--;
    }
    return steps;
  }

  /** The draws that let a tenpai hand change its wait or its value, which is what staying quiet keeps open. */
  private betterWaits(): Step[] {
    const steps: Step[] = [];
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      const copies = this.copiesLeft(kind);
      if (copies <= 0 || shantenWith(this.hand, kind) < 0) continue;
      this.owned[kind]++;
      this.addDraw(steps, kind, copies, 0);
      this.owned[kind]--;
    }
    return steps;
  }

  /** The red fives that the hand holds, and on average those that it drew on the way or wins on. */
  private reds(wait: Kind): number {
    const { me, unseen, unseenReds } = this.situation;
    let reds = 0;
    for (let five = 4; five < 27; five += 9) {
      const drawn = Math.max(0, this.owned[five] - me.hand.counts[five]) + Number(wait === five);
      reds += Math.min(this.owned[five], this.root.hand.reds[suitOf(five)]);
      if (drawn > 0 && unseen[five] > 0) reds += (drawn * unseenReds[suitOf(five)]) / unseen[five];
    }
    return reds;
  }

  private payouts(discard: Kind | null): [quiet: Payout, riichi: Payout] {
    const [quiet, riichi] = [new Payout(), new Payout()];
    const waits = ukeire(this.hand);
    const furiten = waits.some((wait) => wait === discard || this.river[wait] > 0);
    this.scorer.hold(this.hand, this.melds, this.root.kita, isClosed(this.melds));
    for (const wait of waits) {
      const copies = this.copiesLeft(wait);
      if (copies > 0) this.scorer.add(quiet, riichi, wait, copies, this.reds(wait), furiten);
    }
    return [quiet, riichi];
  }
}

function keyOf({ hand, melds, kita }: Holding): number {
  let key = kita * KEYS[EXTRA_KEY + 3];
  hand.counts.forEach((copies, kind) => {
    key += copies * KEYS[kind] + redsOf(hand, kind) * KEYS[EXTRA_KEY + suitOf(kind)];
  });
  for (const { type, kind, tiles } of melds) {
    key +=
      KEYS[(type === "chi" ? CHI_KEY : type === "pon" ? PON_KEY : KAN_KEY) + kind] +
      tiles.filter(isRed).length * KEYS[EXTRA_KEY + 4];
  }
  return key;
}
