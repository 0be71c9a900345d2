/** Which yaku a shape can still reach, how far away each is, and what the hand is worth along them. */
import { type Hand, redsOf } from "../../../src-shared/hand/hand";
import { isClosed } from "../../../src-shared/hand/meld";
import { chiitoitsuShanten, shanten } from "../../../src-shared/hand/shanten";
import { LIMIT_BASE } from "../../../src-shared/scoring/points";
import type { YakuId } from "../../../src-shared/scoring/yaku";
import { ALL_KINDS, type Kind, isFive } from "../../../src-shared/tiles/tile";
import type { Forecast } from "../forecast";
import { sumOf } from "../model";
import type { YakuRoute } from "../options";
import { type Holding, type Situation, doraHeld } from "../situation";
import type { Stakes } from "../stakes";
import {
  ANY_HAND,
  type Aim,
  type Group,
  KOKUSHI,
  TILE_AIMS,
  admitsGroup,
  admitsKind,
  groupsToMake,
  hanOf,
  stack,
  totalHan,
  yakuhaiAims,
} from "./aims";
import { Reach, distanceGauge, distanceOf } from "./reach";

/** See `Factors`. The factor for a missing tile is in draws: it is multiplied by the chance of drawing the tile. */
const FACTORS = { draws: 3, called: 1.3, pon: 1.8, dora: 2 };
/** The han that a riichi adds on average through ippatsu, tsumo and ura dora. */
const RIICHI_LUCK = 0.9;
/** The share of a closed hand's wins that are left when it needs tsumo to reach the minimum. */
const TSUMO_ONLY = 0.3;
/** What a hand with no yaku still counts for, since it may be tenpai at a draw. */
const NO_YAKU = 0.003;
const MOST_ROUTES = 10;
const MOST_AIMS = 9;

interface Route {
  aim: Aim;
  groups: Group[];
  open: boolean;
  yaku: YakuId[];
  han: number;
  odds: number;
  reach: (hand: Hand) => number;
}

/** A hand summed over its routes, with no search. */
export interface Sketch {
  /** See `reach.ts`. */
  reach: number;
  /** Of a typical win: as `Stakes` has it, and in plain points. */
  worth: number;
  points: number;
  /** In the order of the routes, the share of the hand's promise that lies along each. */
  shares: number[];
}

/** What the plans of one decision share. */
export class Planner {
  readonly reach: Reach;
  readonly gauge: Reach;
  /** The kinds that are dora or may be red. */
  readonly doraKinds: Kind[];
  /** Of a hand as big as any that is worth planning for. */
  readonly highestWorth: number;

  constructor(
    readonly situation: Situation,
    forecast: Forecast,
    private readonly stakes: Stakes,
    readonly minHan: number,
  ) {
    const { unseen, dora } = situation;
    this.reach = new Reach(unseen, dora, {
      ...FACTORS,
      missing: forecast.draw.map((chance) => chance * FACTORS.draws),
    });
    this.gauge = distanceGauge(unseen, dora);
    this.doraKinds = ALL_KINDS.filter((kind) => dora[kind] > 0 || isFive(kind));
    this.highestWorth = stakes.win(LIMIT_BASE.haneman, false);
  }

  /** `han` may be an average, and so not whole. */
  private between(han: number, amount: (base: number) => number): number {
    const whole = Math.floor(han);
    const at = (exact: number): number => amount(this.stakes.baseOf(exact, 32));
    return at(whole) + (han - whole) * (at(whole + 1) - at(whole));
  }

  worth(han: number): number {
    return this.between(han, (base) => this.stakes.win(base, false));
  }

  points(han: number): number {
    return this.between(han, (base) => this.stakes.points(base, false));
  }
}

/** A quick lower bound on the tiles that an aim needs. */
function leastMissing(aim: Aim, groups: readonly Group[], hand: Hand): number {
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

/** The routes of a holding. They also serve for the hands that one discard from it leaves. */
export class HandPlan {
  private readonly routes: Route[];
  private readonly meldedDora: number;

  constructor(
    private readonly planner: Planner,
    private readonly holding: Holding,
  ) {
    this.meldedDora = doraHeld(planner.situation, holding) - this.doraKept(ANY_HAND, holding.hand);
    this.routes = this.chooseRoutes();
  }

  sketch(hand: Hand): Sketch {
    let [reach, promise, points] = [0, 0, 0];
    const promises = this.routes.map((route) => {
      const dora = this.doraKept(route.aim, hand);
      const along = (route.odds * route.reach(hand)) / FACTORS.dora ** dora;
      const han = this.expectedHan(route) + dora;
      // Chance grows about as the square root of reach, so worth counts squared.
      const own = along * this.planner.worth(han) ** 2;
      reach += along;
      promise += own;
      points += along * this.planner.points(han);
      return own;
    });
    if (reach === 0) return { reach: Number.MIN_VALUE, worth: 1, points: 0, shares: promises };
    return {
      reach,
      worth: Math.sqrt(promise / reach),
      points: points / reach,
      shares: promises.map((own) => own / promise),
    };
  }

  /** The share of a sketch that lies along routes with one of these yaku. */
  shareWith({ shares }: Sketch, ...yaku: YakuId[]): number {
    return sumOf(this.routes, (route, index) => (route.yaku.some((id) => yaku.includes(id)) ? shares[index] : 0));
  }

  openShare({ shares }: Sketch): number {
    return sumOf(this.routes, ({ open }, index) => (open ? shares[index] : 0));
  }

  /** Whether the search should try a call: whether it fits an open route that matters. */
  welcomes({ shares }: Sketch): (run: boolean, kind: Kind) => boolean {
    const aims = this.routes
      .filter(({ open, han }, index) => open && han > 0 && shares[index] > 0.04)
      .map(({ aim }) => aim);
    return (run, kind) => aims.some((aim) => admitsGroup(aim, run, kind));
  }

  /** The routes by which this hand can still reach the minimum han, the most promising first. */
  legalRoutes(hand: Hand, { shares }: Sketch): YakuRoute[] {
    const { gauge, minHan } = this.planner;
    return this.routes
      .map((route, index) => ({ route, share: shares[index] }))
      .filter(({ route, share }) => share > 0 && route.han >= minHan)
      .sort((a, b) => b.share - a.share)
      .map(({ route: { aim, groups, open, yaku, han } }) => {
        const distance = distanceOf(gauge.toward(aim, groups, this.holding.melds.length, false)(hand));
        return { yaku, han, distance, open };
      });
  }

  private expectedHan({ han, yaku }: Route): number {
    return han + this.meldedDora + (yaku[0] === "riichi" ? RIICHI_LUCK : 0);
  }

  private doraKept(aim: Aim, hand: Hand): number {
    let kept = 0;
    for (const kind of this.planner.doraKinds) {
      if (admitsKind(aim, kind)) kept += hand.counts[kind] * this.planner.situation.dora[kind] + redsOf(hand, kind);
    }
    return kept;
  }

  /** Null if the melds do not fit the aim, or the aim needs a closed hand. */
  private routeOf(aim: Aim, open: boolean): Route | null {
    const { situation, reach, minHan } = this.planner;
    const { melds } = this.holding;
    const groups = groupsToMake(aim, melds);
    if (!groups || aim.yaku.some((id) => hanOf(situation, id, open) === 0)) return null;
    const yaku: YakuId[] =
      open || aim === KOKUSHI || hanOf(situation, "riichi", false) === 0 ? [...aim.yaku] : ["riichi", ...aim.yaku];
    const needsTsumo = !open && totalHan(situation, yaku, false) < minHan;
    if (needsTsumo) yaku.push("menzen-tsumo");
    const han = totalHan(situation, yaku, open);
    const odds = aim.odds * (han < minHan ? NO_YAKU : needsTsumo ? TSUMO_ONLY : 1);
    // Most routes are only ranked, and never measured.
    let measure: Route["reach"] | undefined;
    const lazily = (hand: Hand): number => {
      measure ??= reach.toward(aim, groups, melds.length, open);
      return measure(hand);
    };
    return { aim, groups, open, yaku, han, odds, reach: lazily };
  }

  /** The single yaku that are near enough to matter, each with the share of the hand's reach that it keeps. */
  private nearAims(aims: readonly Aim[], open: boolean, base: Route): { aim: Aim; share: number }[] {
    const { hand, melds } = this.holding;
    const { minHan } = this.planner;
    const slack = shanten(hand) + 1 + (open ? 2 : 1) + (minHan > 1 ? minHan / 2 : 0);
    const whole = base.reach(hand);
    return aims
      .flatMap((aim) => {
        const groups = groupsToMake(aim, melds);
        if (!groups || leastMissing(aim, groups, hand) > Math.min(slack, aim.families[0] === "runs" ? 2 + minHan : 9))
          return [];
        const route = this.routeOf(aim, open);
        return route
          ? { aim, share: route.reach(hand) / whole, han: totalHan(this.planner.situation, aim.yaku, open) }
          : [];
      })
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share * 3 ** b.han - a.share * 3 ** a.han)
      .slice(0, MOST_AIMS);
  }

  /** Ranks the stacks of near yaku as if they were independent, and keeps the best to be measured exactly. */
  private chooseRoutes(): Route[] {
    const { hand, melds } = this.holding;
    const closed = isClosed(melds);
    const yakuhai = yakuhaiAims(this.planner.situation, this.holding);
    const isSecured = ({ groups: [{ kind }], yaku }: Aim): boolean =>
      melds.some((meld) => meld.kind === kind) && yaku.every((id) => hanOf(this.planner.situation, id, true) > 0);
    const secured = yakuhai.filter(isSecured).reduce((all, aim) => stack(all, aim) ?? all, ANY_HAND);
    const base = this.routeOf(secured, !closed);
    if (!base) return [];
    const near = this.nearAims([...yakuhai.filter((aim) => !isSecured(aim)), ...TILE_AIMS], !closed, base);
    const callBonus = FACTORS.called ** (shanten(hand) + 1);
    const dora = this.doraKept(ANY_HAND, hand);
    const ranked: { route: Route; promise: number }[] = [];
    let best = 0;
    const grow = (aim: Aim, share: number, from: number): void => {
      for (const open of closed ? [false, true] : [true]) {
        const route = this.routeOf(aim, open);
        if (!route || (open && closed && route.han < this.planner.minHan)) continue;
        const promise =
          share *
          route.odds *
          (open && closed ? callBonus : 1) *
          this.planner.worth(this.expectedHan(route) + dora) ** 2;
        best = Math.max(best, promise);
        ranked.push({ route, promise });
      }
      for (let next = from; next < near.length; next++) {
        const joint = share * Math.min(1, near[next].share);
        const both = joint * this.planner.highestWorth ** 2 > best / 50 && stack(aim, near[next].aim);
        if (both) grow(both, joint, next + 1);
      }
    };
    grow(secured, 1, 0);
    const routes = ranked
      .filter(({ promise }) => promise > best / 200)
      .sort((a, b) => b.promise - a.promise)
      .slice(0, MOST_ROUTES)
      .map(({ route }) => route);
    const kokushi = hand.orphanKinds >= 8 && melds.length === 0 && this.routeOf(KOKUSHI, false);
    return kokushi ? [...routes, kokushi] : routes;
  }
}
