/** An exact search over the draws and calls that take a hand to its win, bounded by the hands that it may visit. */
import { type Hand, addKind, copyHand, handOf, removeKind } from "../../../src-shared/hand/hand";
import { type Meld, isClosed, meldOf } from "../../../src-shared/hand/meld";
import { shanten } from "../../../src-shared/hand/shanten";
import { shantenWith } from "../../../src-shared/hand/waits";
import { riichiObstacle } from "../../../src-shared/table/riichi";
import { KIND_COUNT, type Kind, suitOf, tileOf } from "../../../src-shared/tiles/tile";
import type { Forecast } from "../forecast";
import type { Outlook } from "../outlook";
import { type Holding, type Situation, countByKind, neighbor } from "../situation";
import { TILE_KEYS, keyOf, meldKey } from "./keys";
import { spareKinds, usefulDraws } from "./moves";
import { Payout, Scorer } from "./payout";
import { type Step, type Timeline, Timelines } from "./timeline";

export interface Searched {
  quiet: Timeline;
  /** Null unless the hand is closed and tenpai. */
  riichi: Timeline | null;
  /** Whether some live wait has the han for a ron, and for a tsumo, once riichi is counted. */
  canRon: boolean;
  canTsumo: boolean;
  /** Whether it has the han for a ron without riichi. */
  quietCanRon: boolean;
}

export type Welcomes = (run: boolean, kind: Kind) => boolean;

/** The other two tiles of a chi, as steps from the called one. */
const CHI_PARTNERS = [
  [-2, -1],
  [-1, 1],
  [1, 2],
];
/** A step toward tenpai takes about this many draws. A hand's discards are compared at the turn that this suggests. */
const DRAWS_PER_STEP = 2;
/** The share of useful discards that a hand gets to call. */
const CALLS_TAKEN = 0.8;
/** Draws that only improve a shape are not searched. They count as about this much more ukeire for each shanten. */
const IMPROVING_TILES = 5;

export class Search {
  private readonly situation: Situation;
  private readonly forecast: Forecast;
  /** For the hands that an option leaves, and for those further on, which are the planner's business. */
  private readonly scorers: Record<"now" | "ahead", Scorer>;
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
    { situation, forecast, stakes, defense, planner, play }: Outlook,
    private budget: number,
  ) {
    const { table, rules, player, me } = situation;
    this.situation = situation;
    this.forecast = forecast;
    const now = new Scorer(situation, forecast, stakes);
    const blind = planner.minHan < rules.min_han && { ...situation, rules: { ...rules, min_han: planner.minHan } };
    this.scorers = { now, ahead: blind ? new Scorer(blind, forecast, stakes) : now };
    this.timelines = new Timelines(forecast, stakes, defense.threats, play.defends);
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
      return this.budget > 0 ? { quiet, riichi: null, canRon: false, canTsumo: false, quietCanRon: false } : null;
    }
    const [quiet, riichi] = this.payouts(this.scorers.now, discard);
    const locked = this.situation.me.riichi === "accepted";
    const declared = isClosed(this.melds) ? this.timelines.riichi(riichi, locked) : null;
    return {
      quiet: locked && declared ? declared : this.timelines.quiet(quiet, this.betterWaits()),
      riichi: declared,
      canRon: riichi.ron + quiet.ron > 0,
      canTsumo: riichi.tsumo + quiet.tsumo > 0,
      quietCanRon: quiet.ron > 0,
    };
  }

  private copiesLeft(kind: Kind): number {
    return this.situation.unseen[kind] - Math.max(0, this.owned[kind] - this.situation.me.hand.counts[kind]);
  }

  private take(kind: Kind): void {
    addKind(this.hand, kind);
    this.key += TILE_KEYS[kind];
  }

  private give(kind: Kind): void {
    removeKind(this.hand, kind);
    this.key -= TILE_KEYS[kind];
  }

  private typicalLeft(distance: number): number {
    const next = Math.max(0, this.situation.turns - 1);
    return Math.max(next - DRAWS_PER_STEP * Math.max(0, this.startShanten - distance), Math.min(1, next));
  }

  private visitWithout(discard: Kind, distance: number): Timeline {
    this.budget--;
    this.give(discard);
    this.owned[discard]--;
    let line: Timeline;
    if (distance > 0) {
      line = this.timelines.beforeDiscard(this.timelines.quiet(null, this.steps(distance)), null, 0);
    } else {
      const [quiet, riichi] = this.payouts(this.scorers.ahead, null);
      const declared = this.mayRiichi && riichi.tsumo > 0 ? this.timelines.riichi(riichi, false) : null;
      line = this.timelines.beforeDiscard(this.timelines.quiet(quiet, []), declared, this.typicalLeft(0));
    }
    this.known.set(this.key, line);
    this.owned[discard]++;
    this.take(discard);
    return line;
  }

  /** The best of the hands at this distance that one discard leaves. The tile just taken is not thrown. */
  private bestDiscard(distance: number, taken: Kind): Timeline | null {
    const left = this.typicalLeft(distance);
    let best: Timeline | null = null;
    for (const kind of spareKinds(this.hand, distance)) {
      if (kind === taken) continue;
      const line = this.known.get(this.key - TILE_KEYS[kind]) ?? this.visitWithout(kind, distance);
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

    const held = first >= 0 && second >= 0 && counts[first] >= (run ? 1 : 2) && counts[second] > 0;
    if (!held || !this.welcomes(run, Math.min(kind, first))) return;
    this.give(first);
    this.give(second);
    if (shanten(this.hand) === distance) {
      const meld = meldOf(run ? "chi" : "pon", [tileOf(kind), tileOf(first), tileOf(second)], 0);
      this.key += meldKey(meld);
      this.melds.push(meld);
      const to = this.bestDiscard(distance, kind);
      this.melds.pop();
      this.key -= meldKey(meld);
      if (to) steps.push({ chance, to });
    }
    this.take(first);
    this.take(second);
  }

  private steps(distance: number): Step[] {
    const steps: Step[] = [];
    const { players } = this.situation.rules;
    let width = 0;
    for (const kind of usefulDraws(this.hand, distance)) {
      const copies = this.copiesLeft(kind);
      if (copies <= 0 || this.budget <= 0) continue;
      const thrown = copies * this.forecast.thrown[kind] * CALLS_TAKEN;
      width += copies;
      this.owned[kind]++;
      this.addDraw(steps, kind, copies, distance - 1);
      this.addCall(steps, kind, kind, kind, thrown, distance - 1);
      for (const [low, high] of players === 4 ? CHI_PARTNERS : []) {
        this.addCall(steps, kind, neighbor(kind, low), neighbor(kind, high), thrown / (players - 1), distance - 1);
      }
      this.owned[kind]--;
    }
    const widening = 1 + (IMPROVING_TILES * distance) / (width + 4);
    for (const step of steps) step.chance *= widening;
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

  private payouts(scorer: Scorer, discard: Kind | null): [quiet: Payout, riichi: Payout] {
    const [quiet, riichi] = [new Payout(), new Payout()];
    const waits = usefulDraws(this.hand, 0);
    const furiten = waits.some((wait) => wait === discard || this.river[wait] > 0);
    scorer.hold(this.hand, this.melds, this.root.kita, isClosed(this.melds));
    for (const wait of waits) {
      const copies = this.copiesLeft(wait);
      if (copies > 0) scorer.add(quiet, riichi, wait, copies, this.reds(wait), furiten);
    }
    return [quiet, riichi];
  }
}
