/** tenhou.net/6 JSON, as Tenhou, its editor and the Mahjong Soul converters write it. */
import { z } from "zod";
import { Refusal, refusedAt } from "../../../src-shared/i18n/refusal";
import { roundName } from "../../../src-shared/i18n/round-name";
import { type TextParams, translate } from "../../../src-shared/i18n/translate";
import type { Rules } from "../../../src-shared/rules/schema";
import { type LoggedFinal, type LoggedRound, comesAfter } from "../../engine/game-log";
import { type JsonValue, cutOffNotes, isObject } from "./json-values";
import { firstGuess } from "./likely-rules";
import { type Reading, STICK, addRound, dateInId, listOf, parsed, shortList, statedRules } from "./reading";
import { roundOf, roundSchema } from "./tenhou6-round";

const reds = z.number().int().min(0).max(4).optional().catch(undefined);
const text = z.string().catch("");

/** Converters bend everything but the rounds, so whatever else cannot be read counts as absent. */
const logSchema = z.object({
  log: listOf(roundSchema),
  name: shortList.pipe(text.array()).catch([]),
  ref: text,
  rule: z.object({ disp: text, aka: reds, aka51: reds, aka52: reds, aka53: reds }).catch({ disp: "" }),
  sc: shortList.pipe(z.number().safe().array()).optional().catch(undefined),
  tenbou: z.unknown(),
});

interface Part {
  header: z.output<typeof logSchema>;
  rounds: LoggedRound[];
  notes: string[];
}

/** Its rooms, in Japanese, Chinese or English, and the shape of its game ids. */
const MAJSOUL_ROOM = /の間|之间|之間|友人戦|大会戦|Room/;
const MAJSOUL_ID = /^\d{6}-[0-9a-f]{8}-/;

function hintsOf({ disp, aka, aka51, aka52, aka53 }: Part["header"]["rule"]): Partial<Rules> {
  const count = (inSuit: number | undefined): number => inSuit ?? aka ?? 1;
  return {
    length: /東|East/.test(disp) ? "east" : "south",
    // Only a label of Tenhou's own pattern says anything by leaving out the mark for open tanyao.
    kuitan: !/^[三四]?[般上特鳳][東南]赤?速?$/.test(disp),
    red_fives: [count(aka51), count(aka52), count(aka53)],
  };
}

function finalOf({ sc }: Part["header"], players: number): LoggedFinal | null {
  if (!sc || sc.length < 2 * players) return null;
  const column = (offset: number): number[] => Array.from({ length: players }, (_, seat) => sc[2 * seat + offset]);
  return { scores: column(0).map(Math.round), results: column(1) };
}

function readingOf({ header, rounds, notes }: Part): Reading {
  const players = rounds[0].hands.length;
  if (rounds.some(({ hands }) => hands.length !== players)) throw new Refusal("log.playersChange");
  const site = MAJSOUL_ROOM.test(header.rule.disp) || MAJSOUL_ID.test(header.ref) ? "majsoul" : "tenhou";
  const stated = statedRules(header.tenbou, players);
  const choice = stated ?? firstGuess(site, rounds, hintsOf(header.rule));
  const names = rounds[0].hands.map((_, seat) => header.name[seat] ?? "");
  const log = { ...choice, names, rounds, final: finalOf(header, players), mayHaveGaps: true, notes };
  return { format: "tenhou6", log, rulesKnown: stated !== null, playedAt: dateInId(header.ref) };
}

/**
 * Converters and people are known to get the winner's riichi sticks wrong in two ways: they leave them all out, or add
 * that of a riichi which was won on and never paid. Returns a note if it corrected either.
 */
function mendSticks({ start, moves, results }: LoggedRound): string[] {
  const [win] = results;
  if (win?.type !== "hora" || !win.deltas) return [];
  const unpaid = moves.at(-2)?.type === "reach" ? 1 : 0;
  const due = (start.sticks + moves.filter(({ type }) => type === "reach").length - unpaid) * STICK;
  const given = results.flatMap(({ deltas = [] }) => deltas).reduce((sum, delta) => sum + delta, 0);
  if (given === due || (given !== 0 && given !== due + unpaid * STICK)) return [];
  win.deltas[win.actor] += due - given;
  return [translate("log.inRound", { round: roundName(start), reason: translate("log.mendedSticks") })];
}

/** The same players, further on in a game. */
function continues({ header, rounds }: Part, earlier: Part): boolean {
  const same = header.ref === earlier.header.ref && header.name.join() === earlier.header.name.join();
  return same && comesAfter(rounds[0].start, earlier.rounds[earlier.rounds.length - 1].start);
}

export const isTenhou6 = (json: unknown): boolean =>
  isObject(json) && !("type" in json) && ["log", "name", "rule", "title"].some((key) => key in json);

/** Each object holds a game, or some rounds of one. */
export function readTenhou6(values: Iterable<JsonValue>): Reading[] {
  const games: Part[] = [];
  const read = (json: unknown): void => {
    const header = parsed(logSchema, json);
    const part: Part = { header, rounds: [], notes: [] };
    for (const items of header.log) addRound(part.rounds, roundOf(items, part.notes));
    const isConverted = !header.ref.includes("gm-") && header.tenbou === undefined;
    if (isConverted) part.notes.push(...part.rounds.flatMap(mendSticks));
    const game = games.at(-1);
    if (part.rounds.length === 0) return;
    if (!game || !continues(part, game)) games.push(part);
    else {
      for (const round of part.rounds) addRound(game.rounds, round);
      game.notes.push(...part.notes);
      game.header = header;
    }
  };
  for (const value of values) {
    const place = (): TextParams => ({ line: value.line });
    for (const json of [value.json].flat()) {
      const cutBeforeRounds = value.cutOffAt !== null && isObject(json) && !("log" in json);
      if (!cutBeforeRounds) refusedAt("log.onLine", place, () => read(json));
    }
    games.at(-1)?.notes.push(...cutOffNotes(value));
  }
  return games.map(readingOf);
}
