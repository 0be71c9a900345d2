import { describe, expect, test } from "vitest";
import { roundName } from "../../src-shared/i18n/round-name";
import { LOG_FORMATS } from "../../src-shared/protocol/log-formats";
import { fold } from "../../src-shared/table/apply";
import type { GameEvent, StartKyoku } from "../../src-shared/table/events";
import { kindName } from "../../src-shared/tiles/notation";
import { tileOf } from "../../src-shared/tiles/tile";
import { fileOf, imported, playedRecord, verified, withoutRules } from "../kit/records";

const record = playedRecord("verify");
const { events } = record;
const secondRound = events.findIndex(({ type }, index) => type === "start_kyoku" && index > 0);

/** The first event of the type after the first round, and how a message about its round begins. */
function find<Type extends GameEvent["type"]>(type: Type) {
  const index = events.findIndex((event, nth) => nth > secondRound && event.type === type);
  const start = events.slice(0, index).findLast((event): event is StartKyoku => event.type === "start_kyoku");
  if (!start) throw new Error(`The game has no ${type}`);
  return { index, event: events[index] as GameEvent & { type: Type }, round: `${roundName(start)}: ` };
}

/** tenhou.net/6 has no order of turns, so a wrong move may already stop its reader. */
function faults(file: string): string[] {
  try {
    return verified(file).failures;
  } catch (error) {
    return [(error as Error).message];
  }
}

describe.each(LOG_FORMATS)("verifying %s", (format) => {
  const altered = (index: number, event: GameEvent) =>
    withoutRules(fileOf({ ...record, events: events.with(index, event) }, format));

  test("passes a true log", () => {
    const rounds = events.filter(({ type }) => type === "start_kyoku").length;
    expect(verified(withoutRules(fileOf(record, format)))).toEqual({ rounds, failures: [], notes: [] });
  });

  test("names an altered payment, which an import still shows", () => {
    const { index, event, round } = find("hora");
    const deltas = event.deltas.map((delta) => delta + Math.sign(delta) * 100);
    const file = altered(index, { ...event, deltas });
    expect(faults(file)).toEqual([expect.stringContaining(`${round}the payments: the log has ${deltas.join(", ")}`)]);
    expect(imported(file).events[index]).toMatchObject({ deltas, score: { han: expect.any(Number) } });
  });

  test("names a discard of a tile that the seat does not hold", () => {
    const { index, event, round } = find("dahai");
    const { hand } = fold(events.slice(0, index)).players[event.actor];
    const kind = hand.counts.indexOf(0);
    const file =
      format === "mjlog"
        ? fileOf(record, format).replace(/(<INIT.*?<INIT.*?<[DEFG])\d+/, `$1${kind * 4 + 1}`)
        : altered(index, { ...event, pai: tileOf(kind), tsumogiri: false });
    expect(faults(file)).toEqual([
      expect.stringContaining(`${round}seat ${event.actor}'s dahai ${kindName(kind)} is illegal`),
    ]);
  });

  test("names an altered call", () => {
    const { index, event, round } = find("pon");
    const target = [0, 1, 2, 3].filter((seat) => seat !== event.actor && seat !== event.target)[0];
    const file = altered(index, { ...event, target });
    expect(faults(file)).toEqual([expect.stringContaining(round)]);
    expect(() => imported(file)).toThrow(round);
  });

  test("names altered scores at a deal", () => {
    const start = events[secondRound] as StartKyoku;
    const file = altered(secondRound, { ...start, scores: start.scores.with(0, start.scores[0] + 100) });
    expect(faults(file)[0]).toContain("East 1: the next round");
  });

  test("names altered final scores", () => {
    const end = events[events.length - 1];
    if (end.type !== "end_game") throw new Error("The game has not ended");
    const file = altered(events.length - 1, { ...end, scores: end.scores.with(2, end.scores[2] + 100) });
    expect(faults(file).join()).toContain("the final scores");
  });
});
