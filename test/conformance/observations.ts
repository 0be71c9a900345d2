/** Holds our requests to RiichiEnv's observations, and to frames captured from RiichiLab. */
import { join } from "node:path";
import { RiichiLab } from "../../src-main/bots/dialects/riichilab";
import { Game } from "../../src-main/engine/game";
import { wallOf } from "../../src-main/engine/tile-source";
import type { Observation, RequestAction } from "../../src-shared/protocol/bot";
import { matchReply, replySchema } from "../../src-shared/protocol/mjai-action";
import { PRESETS } from "../../src-shared/rules/presets";
import type { Action } from "../../src-shared/table/actions";
import { fold } from "../../src-shared/table/apply";
import type { GameEvent } from "../../src-shared/table/events";
import { claimActions, turnActions } from "../../src-shared/table/legal";
import { mask } from "../../src-shared/table/mask";
import { mjaiName, tileOfId } from "../../src-shared/tiles/notation";
import { eventIn } from "../bots/majiang-client";
import { observationOf } from "../bots/wire-bot";
import { linesOf } from "./data";
import { type Trace, type TraceRound, startOf } from "./riichienv";
import { Mismatch, type Tally, expectSame } from "./tally";

const NOTES = [
  "ids are compared as tiles, since copies are numbered differently",
  "RiichiEnv 0.4.8 has no true last_discard, riichi_sutehais or tsumogiri_flags",
  "RiichiEnv leaves a hand unsorted after a kita",
];

const named = (id: number | null): string | null => (id === null ? null : mjaiName(tileOfId(id, true)));
const withSortedKeys = (json: object): object => Object.fromEntries(Object.entries(json).sort());

/** This round's events, but for its first, whose hands the fields show. */
function eventsIn({ events }: Observation): object[] {
  const parsed = events.map((text) => withSortedKeys(JSON.parse(text)));
  return parsed.slice(events.findLastIndex((text) => text.includes("start_kyoku")) + 1);
}

function comparable(seen: Observation): Record<string, unknown> {
  const { last_discard, riichi_sutehais, tsumogiri_flags, forced_tedashi, ...shared } = seen;
  const isClaim = seen._legal_actions.some(({ action_type }) => action_type === "Pass");
  return {
    ...shared,
    hands: seen.hands.map((hand) => hand.map(named)),
    melds: seen.melds.map((melds) =>
      melds.map((meld) => ({ ...meld, tiles: meld.tiles.map(named), called_tile: named(meld.called_tile) })),
    ),
    discards: seen.discards.map((river) => river.map(named)),
    dora_indicators: seen.dora_indicators.map(named),
    _legal_actions: seen._legal_actions.map((action) => ({
      ...action,
      tile: named(action.tile),
      consume_tiles: action.consume_tiles.map(named),
    })),
    events: eventsIn(seen),
    last_tedashis: seen.last_tedashis.map(named),
    // In a claim, RiichiEnv may show another seat's draw.
    drawn_tile: isClaim ? null : named(seen.drawn_tile),
  };
}

/** The hand and its discards in the documented order, with the drawn tile last. */
function resorted(seen: Observation): Observation {
  const place = (id: number | null): number => (id === seen.drawn_tile ? Number.MAX_SAFE_INTEGER : Number(id));
  const discards = seen._legal_actions
    .filter(({ action_type }) => action_type === "Discard")
    .sort((a, b) => place(a.tile) - place(b.tile));
  return {
    ...seen,
    hands: seen.hands.map((hand) => hand.toSorted((a, b) => place(a) - place(b))),
    _legal_actions: seen._legal_actions.map(
      (action) => (action.action_type === "Discard" && discards.shift()) || action,
    ),
  };
}

function compare(ours: RequestAction, observation: string): void {
  const [left, right] = [observationOf(ours), resorted(observationOf({ ...ours, observation }))].map(comparable);
  for (const field of Object.keys({ ...left, ...right })) expectSame(field, left[field], right[field]);
}

/** One seat's end of the wire. */
class Listener {
  readonly frames: string[] = [];
  private told = 0;
  private readonly dialect: RiichiLab;

  constructor(readonly seat: number) {
    const keep = (text: string) => void this.frames.push(text);
    this.dialect = new RiichiLab({ send: keep, ask: keep }, { seat, names: [] });
  }

  ask(events: readonly GameEvent[], actions: readonly Action[]): RequestAction {
    const untold = events.slice(this.told).map((event) => mask(event, this.seat));
    const kind = actions.some(({ type }) => type === "none") ? "claim" : "turn";
    this.told = events.length;
    this.dialect.tell(untold, { id: 1, kind, actions, time: null });
    return JSON.parse(this.frames[this.frames.length - 1]);
  }
}

function check(tally: Tally, place: string, comparison: () => void): void {
  tally.checked++;
  try {
    comparison();
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    tally.failures.push(`${place}: ${error.message}`);
  }
}

function checkRound(round: TraceRound, players: number, place: string, tally: Tally): void {
  const rules = PRESETS[players === 3 ? "tenhou-3p" : "tenhou"];
  const tiles = round.wall.map((id) => tileOfId(id, true));
  const game = new Game(rules, (_, dealer) => wallOf(tiles, rules, dealer), startOf(round));
  const listeners = game.table.scores.map((_, seat) => new Listener(seat));
  game.deal();
  for (const { at, asks } of round.decisions) {
    const tsumogiri = round.events.slice(at, at + 2).find(({ type }) => type === "dahai")?.tsumogiri;
    const answers = asks.map(({ seat, legal, chosen, obs = "" }) => {
      const actions = game.asks.find((ask) => ask.seat === seat)?.actions ?? [];
      check(tally, `${place}, event ${at}`, () => compare(listeners[seat].ask(game.events, actions), obs));
      return { seat, action: matchReply(replySchema.parse({ ...legal[chosen], tsumogiri }), actions) };
    });
    for (const { seat, action } of answers) if (action) game.act(seat, action);
  }
}

function checkTraces(dataDir: string): Tally {
  const tally: Tally = { source: "observations/riichienv", checked: 0, unit: "requests", failures: [], notes: NOTES };
  for (const line of ["4p", "3p"].flatMap((size) =>
    linesOf(join(dataDir, "riichienv", `${size}-tenhou-obs.jsonl.gz`)),
  )) {
    const { id, players, rounds }: Trace = JSON.parse(line);
    for (const [nth, round] of rounds.entries()) checkRound(round, players, `${id} round ${nth}`, tally);
  }
  return tally;
}

/** The two captures that begin with a deal. */
function checkCaptures(dataDir: string): Tally {
  const tally: Tally = { source: "observations/riichilab", checked: 0, unit: "requests", failures: [], notes: [] };
  for (const file of ["validate-opening.log", "ranked-pon.log"]) {
    const received = linesOf(join(dataDir, "riichilab", file)).filter((line) => line.startsWith("<"));
    const [start, ...frames] = received.map((line) => JSON.parse(line.slice(2)));
    const listener = new Listener(start.id);
    const events: GameEvent[] = [];
    for (const frame of frames) {
      const event = eventIn(JSON.stringify(frame));
      if (event) events.push(event);
      if (frame.type !== "request_action") continue;
      const table = fold(events);
      const actions = table.offer ? claimActions(table, PRESETS.tenhou, start.id) : turnActions(table, PRESETS.tenhou);
      check(tally, `${file}, request ${frame.request_id}`, () => {
        const ours = listener.ask(events, actions);
        expectSame("the keys", Object.keys(ours).sort(), Object.keys(frame).sort());
        expectSame("possible_actions", ours.possible_actions.map(withSortedKeys), frame.possible_actions);
        compare(ours, frame.observation);
      });
    }
  }
  return tally;
}

export const run = (dataDir: string): Tally[] => [checkTraces(dataDir), checkCaptures(dataDir)];
