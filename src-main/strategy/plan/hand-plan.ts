/** Which yaku a shape can still reach, how far away each is, and what the hand is worth along them. */
import { type Hand, redsOf } from "../../../src-shared/hand/hand";
import { isClosed } from "../../../src-shared/hand/meld";
import { shanten } from "../../../src-shared/hand/shanten";
import type { YakuId } from "../../../src-shared/scoring/yaku";
import type { Kind } from "../../../src-shared/tiles/tile";
import { sumOf } from "../model";
import type { YakuRoute } from "../options";
import { type Holding, doraHeld } from "../situation";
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
  leastMissing,
  stack,
  totalHan,
  yakuhaiAims,
} from "./aims";
import { FACTORS, type Planner, WORTH_POWER } from "./planner";
import { distanceOf } from "./reach";

/** What an open route counts for beside a closed one, which can still fold and can scare others off with riichi. */
const OPEN_ODDS = 0.7;
/** The han that a riichi adds on average through ippatsu, tsumo and ura dora. */
const RIICHI_LUCK = 0.9;
/** The share of a closed hand's wins that are left when it needs tsumo to reach the minimum. */
const TSUMO_ONLY = 0.3;
/** What a hand with no yaku still counts for, since it may be tenpai at a draw. */
const NO_YAKU = 0.003;
/** The single yaku that are stacked, and the stacks that are kept, if they promise this share of the best one. */
const MOST_AIMS = 9;
const MOST_ROUTES = 8;
const LEAST_PROMISE = 0.01;
/** The share of a hand's promise that an open route needs for the search to try its calls. */
const WORTH_CALLING = 0.04;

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
      const own = along * this.planner.weight(han);
      reach += along;
      promise += own;
      points += along * this.planner.points(han);
      return own;
    });
    if (reach === 0) return { reach: Number.MIN_VALUE, worth: 1, points: 0, shares: promises };
    return {
      reach,
      worth: (promise / reach) ** (1 / WORTH_POWER),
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
      .filter(({ open, han }, index) => open && han > 0 && shares[index] > WORTH_CALLING)
      .map(({ aim }) => aim);
    return (run, kind) => aims.some((aim) => admitsGroup(aim, run, kind));
  }

  /**
   * The routes by which this hand can still reach the minimum han, the most promising first. With `pairedOnly`, a
   * yakuhai counts only if two of it are held.
   */
  legalRoutes(hand: Hand, { shares }: Sketch, pairedOnly = false): YakuRoute[] {
    const { gauge, minHan } = this.planner;
    return this.routes
      .map((route, index) => ({ route, share: shares[index] }))
      .filter(({ route, share }) => share > 0 && route.han >= minHan)
      .filter(({ route }) => !pairedOnly || route.groups.every(({ run, kind }) => run || hand.counts[kind] >= 2))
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
    const odds = aim.odds * (open ? OPEN_ODDS : 1) * (han < minHan ? NO_YAKU : needsTsumo ? TSUMO_ONLY : 1);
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
        // A pattern of runs is worth following only when most of it is there.
        const mostMissing = aim.families.includes("runs") ? Math.min(slack, 2 + minHan) : slack;
        if (!groups || leastMissing(aim, groups, hand) > mostMissing) return [];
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
          share * route.odds * (open && closed ? callBonus : 1) * this.planner.weight(this.expectedHan(route) + dora);
        best = Math.max(best, promise);
        ranked.push({ route, promise });
      }
      for (let next = from; next < near.length; next++) {
        const joint = share * Math.min(1, near[next].share);
        const both = joint * this.planner.highestWeight > 2 * best * LEAST_PROMISE && stack(aim, near[next].aim);
        if (both) grow(both, joint, next + 1);
      }
    };
    grow(secured, 1, 0);
    const routes = ranked
      .filter(({ promise }) => promise > best * LEAST_PROMISE)
      .sort((a, b) => b.promise - a.promise)
      .slice(0, MOST_ROUTES)
      .map(({ route }) => route);
    const kokushi = hand.orphanKinds >= 8 && melds.length === 0 && this.routeOf(KOKUSHI, false);
    return kokushi ? [...routes, kokushi] : routes;
  }
}
