/** What each candidate hand stands to gain: by search where it is near a win, and by a fitted curve elsewhere. */
import { isClosed } from "../../src-shared/hand/meld";
import { shanten } from "../../src-shared/hand/shanten";
import type { Action } from "../../src-shared/table/actions";
import type { Kind } from "../../src-shared/tiles/tile";
import { type Candidate, releasedKind } from "./candidates";
import { type Facts, chanceOf, sumOf } from "./model";
import type { Outlook } from "./outlook";
import { HandPlan, type Sketch } from "./plan/hand-plan";
import { WORTH_POWER } from "./plan/planner";
import { usefulDraws } from "./search/moves";
import { Search, type Searched } from "./search/search";
import type { Timeline } from "./search/timeline";
import type { Holding } from "./situation";

export interface Prospect extends Candidate {
  shanten: number;
  ukeire: { kinds: Kind[]; tiles: number };
  plan: HandPlan;
  sketch: Sketch;
  /** The gain by the curve, scaled to agree with the search on the best hand if there was one. */
  sketchedGain: number;
  /** The expected loss on the released tile. */
  loss: number;
  searched: Searched | null;
}

/** The hands that one decision may visit. */
const BUDGET = 650;
/** A hand with a long suit has many readings and seldom meets a shape twice, so each visit costs more. */
const LONG_SUIT = { tiles: 10, budget: 300 };
/** The most candidates searched, beside the favourite and those that are tenpai or keep their turn. */
const MOST_SEARCHED = 4;
/** Candidates that the curve puts this far behind, as a share of the best gain, are not searched. */
const HOPELESS = 0.45;

/** For whether a hand with this reach goes on to win. */
export function winFacts(
  { situation, pressure }: Outlook,
  { melds }: Holding,
  reach: number,
  headStart: number,
): Facts {
  const logReach = Math.log(Math.max(reach, 1e-12));
  const time = Math.log((situation.turns + headStart + 0.5) / 12);
  return {
    always: 1,
    logReach,
    time,
    logReachByTime: logReach * time,
    pressure,
    logReachByPressure: logReach * pressure,
    open: !isClosed(melds),
    fewerPlayers: situation.rules.players < 4,
  };
}

export const sketchedChance = (outlook: Outlook, { holding, headStart }: Candidate, reach: number): number =>
  chanceOf("win", winFacts(outlook, holding, reach, headStart));

export const lineOf = ({ quiet, riichi }: Searched, { type }: Action): Timeline =>
  (type === "reach" && riichi) || quiet;

/** A timeline's entry for a candidate, whose head start may be part of a turn. */
export function atStart({ situation: { turns } }: Outlook, { headStart }: Candidate, line: readonly number[]): number {
  return line[turns] + headStart * (line[turns + 1] - line[turns]);
}

export const highest = (prospects: readonly Prospect[], by: (prospect: Prospect) => number): Prospect =>
  prospects.reduce((best, next) => (by(next) > by(best) ? next : best));

/** Searches the hands that could be the best, and scales the curve so that it agrees with the search on the best. */
function search(outlook: Outlook, prospects: Prospect[]): void {
  const { situation, play } = outlook;
  const nearest = Math.min(...prospects.map((prospect) => prospect.shanten));
  if (Math.max(nearest, shanten(situation.me.hand)) > play.depth) return;
  const { counts } = situation.me.hand;
  const longest = Math.max(...[0, 9, 18].map((first) => sumOf(counts.slice(first, first + 9), (copies) => copies)));
  const searcher = new Search(outlook, longest >= LONG_SUIT.tiles ? LONG_SUIT.budget : BUDGET);
  const untried = new Set(prospects.filter((prospect) => prospect.shanten <= Math.min(play.depth, nearest + 1)));
  const best = { gain: 0, sketchedGain: 0, price: Number.NEGATIVE_INFINITY };
  const examine = (prospect: Prospect): void => {
    if (!untried.delete(prospect)) return;
    prospect.searched = searcher.from(
      prospect.holding,
      releasedKind(prospect),
      prospect.plan.welcomes(prospect.sketch),
    );
    if (!prospect.searched) return;
    const gain = searchedGain(outlook, prospect, prospect.searched);
    best.gain = Math.max(best.gain, gain);
    best.sketchedGain = Math.max(best.sketchedGain, prospect.sketchedGain);
    best.price = Math.max(best.price, gain - prospect.loss);
  };
  const scaled = ({ sketchedGain }: Prospect): number =>
    best.sketchedGain > 0 ? (sketchedGain * best.gain) / best.sketchedGain : sketchedGain;
  const promise = (prospect: Prospect): number => scaled(prospect) - prospect.loss;

  const favorite = highest([...untried], ({ sketchedGain }) => sketchedGain);
  for (const prospect of prospects) if (prospect.shanten === 0 || prospect.headStart > 0) examine(prospect);
  examine(favorite);
  for (let more = 0; more < MOST_SEARCHED && untried.size > 0; more++) {
    const next = highest([...untried], promise);
    if (promise(next) < best.price - HOPELESS * best.gain) break;
    examine(next);
  }
  for (const prospect of prospects) prospect.sketchedGain = scaled(prospect);
}

/** With riichi, if that is open to the hand and better. */
export function searchedGain(outlook: Outlook, prospect: Prospect, { quiet, riichi }: Searched): number {
  return Math.max(atStart(outlook, prospect, quiet.gain), riichi ? atStart(outlook, prospect, riichi.gain) : 0);
}

export function prospectsOf(outlook: Outlook, candidates: readonly Candidate[]): Prospect[] {
  const { situation, planner } = outlook;
  const plans = new Map<Holding, HandPlan>();
  const prospects = candidates.map((candidate): Prospect => {
    const { choices, holding, source, released, headStart } = candidate;
    const plan = plans.get(source) ?? new HandPlan(planner, source);
    plans.set(source, plan);
    const distance = shanten(holding.hand);
    const kinds = usefulDraws(holding.hand, distance);
    return {
      choices,
      holding,
      source,
      released,
      headStart,
      shanten: distance,
      ukeire: { kinds, tiles: sumOf(kinds, (kind) => situation.unseen[kind]) },
      plan,
      sketch: plan.sketch(holding.hand),
      sketchedGain: 0,
      loss: outlook.lossOn(releasedKind(candidate)),
      searched: null,
    };
  });

  // Value is traded for reach around the best hand's worth, so that one more route never makes a hand look worse.
  const promise = ({ sketch }: Prospect): number => sketch.reach * sketch.worth ** WORTH_POWER;
  const { worth } = highest(prospects, promise).sketch;
  for (const prospect of prospects)
    prospect.sketchedGain = worth * sketchedChance(outlook, prospect, promise(prospect) / worth ** WORTH_POWER);

  search(outlook, prospects);
  return prospects;
}
