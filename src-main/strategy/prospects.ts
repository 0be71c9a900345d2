/** What each candidate hand stands to gain: by search where it is near a win, and by a fitted curve elsewhere. */
import { isClosed } from "../../src-shared/hand/meld";
import { shanten } from "../../src-shared/hand/shanten";
import { ukeire } from "../../src-shared/hand/waits";
import type { Kind } from "../../src-shared/tiles/tile";
import { type Candidate, releasedKind } from "./candidates";
import { type Facts, chanceOf, sumOf } from "./model";
import type { Outlook } from "./outlook";
import { HandPlan, type Sketch } from "./plan/hand-plan";
import { Search, type Searched } from "./search/search";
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
const BUDGET = 900;
/** The most candidates searched, beside those that are tenpai. */
const MOST_SEARCHED = 6;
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

/** A timeline's entry for a candidate, whose head start may be part of a turn. */
export function atStart({ situation: { turns } }: Outlook, { headStart }: Candidate, line: readonly number[]): number {
  return line[turns] + headStart * (line[turns + 1] - line[turns]);
}

function search(outlook: Outlook, prospects: Prospect[]): void {
  const { situation, forecast, stakes, play } = outlook;
  if (shanten(situation.me.hand) > play.depth) return;
  const searcher = new Search(situation, forecast, stakes, play.defends, BUDGET);
  const promise = ({ sketchedGain, loss }: Prospect): number => sketchedGain - loss;
  const nearest = Math.min(...prospects.map((prospect) => prospect.shanten));
  const ranked = prospects
    .filter((prospect) => prospect.shanten <= Math.min(play.depth, nearest + 1))
    .sort((a, b) => promise(b) - promise(a));
  const bar = promise(ranked[0]) - HOPELESS * Math.max(...ranked.map(({ sketchedGain }) => sketchedGain));
  const isEssential = (prospect: Prospect): boolean => prospect.shanten === 0 || prospect.headStart > 0;
  const chosen = ranked.filter(
    (prospect, place) => isEssential(prospect) || (place < MOST_SEARCHED && promise(prospect) >= bar),
  );
  // The nearer hands are cheaper, and their results serve the farther ones.
  for (const prospect of chosen.sort(
    (a, b) => Number(isEssential(b)) - Number(isEssential(a)) || a.shanten - b.shanten,
  )) {
    prospect.searched = searcher.from(
      prospect.holding,
      releasedKind(prospect),
      prospect.plan.welcomes(prospect.sketch),
    );
  }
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
    const kinds = ukeire(holding.hand);
    return {
      choices,
      holding,
      source,
      released,
      headStart,
      shanten: shanten(holding.hand),
      ukeire: { kinds, tiles: sumOf(kinds, (kind) => situation.unseen[kind]) },
      plan,
      sketch: plan.sketch(holding.hand),
      sketchedGain: 0,
      loss: outlook.lossOn(releasedKind(candidate)),
      searched: null,
    };
  });

  // Value is traded for reach around the best hand's worth, so that one more route never makes a hand look worse.
  const promise = ({ sketch }: Prospect): number => sketch.reach * sketch.worth ** 2;
  const { worth } = prospects.reduce((best, next) => (promise(next) > promise(best) ? next : best)).sketch;
  for (const prospect of prospects)
    prospect.sketchedGain = worth * sketchedChance(outlook, prospect, promise(prospect) / worth ** 2);

  search(outlook, prospects);
  const gains = prospects.map((prospect) =>
    prospect.searched ? searchedGain(outlook, prospect, prospect.searched) : 0,
  );
  if (prospects.some(({ searched }) => searched)) {
    const scale =
      Math.max(...gains) / Math.max(...prospects.map(({ searched, sketchedGain }) => (searched ? sketchedGain : 0)));
    for (const prospect of prospects) prospect.sketchedGain *= scale;
  }
  return prospects;
}
