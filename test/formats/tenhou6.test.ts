import { expect, test } from "vitest";
import { meldText, parseMeld } from "../../src-main/replays/formats/tenhou6-notation";
import { type SeatLists, inTurnOrder } from "../../src-main/replays/formats/tenhou6-turns";
import { writeRecord } from "../../src-main/replays/formats/write";
import { formatTiles } from "../../src-shared/tiles/notation";
import { imported, playedRecord, verified, withoutRules } from "../kit/records";

const record = playedRecord("six");
const { log, sc, ...header } = JSON.parse(withoutRules(writeRecord(record, "tenhou6")));
const oneRoundEach = log.map((round: unknown) => JSON.stringify({ ...header, log: [round] }));

test.each([
  ["c131415", "chi 3m 45m", 0],
  ["p454545", "pon 5z 55z", 0],
  ["45p4545", "pon 5z 55z", 3],
  ["1551p15", "pon 5m 50m", 2],
  ["m45454545", "daiminkan 5z 555z", 0],
  ["45m454545", "daiminkan 5z 555z", 3],
  ["454545m45", "daiminkan 5z 555z", 2],
  ["4545k4545", "kakan 5z 555z", 2],
  ["151515a51", "ankan 0m 5550m", 1],
])("seat 1's %s is a %s from seat %i", (text, meaning, from) => {
  const move = parseMeld(text, 1);
  if (!move || move.type === "kita") throw new Error("Not a meld");
  expect(`${move.type} ${formatTiles([move.pai])} ${formatTiles(move.consumed)}`).toBe(meaning);
  if ("target" in move) expect(move.target).toBe(from);
  expect(meldText(move, from)).toBe(text);
});

/** Seat 0 holds two 3m. Seat 1 can chi one, and seat 2 can pon one. */
function contested(takes: unknown[][], gives: unknown[][]): string[] {
  const hands = [
    [13, 13, 21, 22, 23, 24, 25, 26, 27, 28, 29, 41, 41],
    [11, 12, 31, 32, 33, 34, 35, 36, 37, 38, 39, 42, 42],
    [13, 13, 21, 22, 23, 24, 25, 26, 27, 28, 29, 43, 43],
    [17, 18, 31, 32, 33, 34, 35, 36, 37, 38, 39, 44, 44],
  ];
  const seats = hands.flatMap((hand, seat) => [hand, takes[seat], gives[seat]]);
  const file = JSON.stringify({ log: [[[0, 0, 0], [25000, 25000, 25000, 25000], [19], [], ...seats, ["不明"]]] });
  expect(verified(file).failures).toEqual([]);
  return imported(file).events.flatMap((event) => ("target" in event ? [`${event.type} ${event.actor}`] : []));
}

test("when one seat next calls chi and another pon on the same tile, the pon comes first", () => {
  const takes = [[45, 45], ["c131112"], ["13p1313"], [46]];
  expect(contested(takes, [[13, 13], [42], [43], [60]])).toEqual(["pon 2", "chi 1"]);
});

test("a pon that matches too early is undone", () => {
  // Seat 3's pon skips seat 2, whose own pon is of the second 3m.
  const takes = [[45, 45], [44], ["13p1313"], ["44p4444"]];
  const calls = contested(takes, [[13, 13], [60], [43], [17]]);
  expect(calls).toEqual(["pon 3", "pon 2"]);
});

test("lists with countless wrong orders are refused", () => {
  const seats = [0, 1, 2, 3].map((actor): SeatLists => {
    const pon = { type: "pon", actor, target: (actor + 2) % 4, pai: 0, consumed: [0, 0] } as const;
    const takes = Array.from({ length: 130 }, (_, nth) =>
      nth % 3 === 1 ? pon : { type: "tsumo" as const, actor, pai: 0 },
    );
    return { takes, gives: Array(130 + 2 * actor).fill({ type: "dahai", pai: 0, riichi: false }) };
  });
  expect(() => inTurnOrder(seats, 0, undefined)).toThrow("fit no order of turns");
});

test("one object a line makes one game", () => {
  expect(imported(oneRoundEach.join("\n")).events).toEqual(record.events);
});

test.each([
  ["encoded", (json: string) => `https://tenhou.net/6/#json=${encodeURIComponent(json)}`],
  ["as a browser shows it", (json: string) => ` https://tenhou.net/5/#json=${encodeURI(json)}&ts=0`],
  ["not encoded", (json: string) => `https://tenhou.net/6/#json=${json}`],
])("links, %s, hold their rounds", (_, link) => {
  expect(imported(oneRoundEach.map(link).join("\r\n"))).toMatchObject({
    events: record.events,
    players: record.players,
  });
});

test("rounds that do not follow one another get a note", () => {
  const { rounds, failures, notes } = verified(JSON.stringify({ ...header, sc, log: [log[1], log[4]] }));
  expect({ rounds, failures }).toEqual({ rounds: 2, failures: [] });
  expect(notes).toEqual([expect.stringContaining("leaves out rounds"), expect.stringContaining("stops after")]);
});

test.each([
  ["玉の間南喰赤", "tenhou", "majsoul"],
  ["三金の間赤", "tenhou-3p", "majsoul-3p"],
  ["三鳳南喰赤", "tenhou-3p", "tenhou-3p"],
] as const)("the room %s decides the rules", (disp, played, preset) => {
  const json = JSON.parse(withoutRules(writeRecord(playedRecord("room", played), "tenhou6")));
  expect(imported(JSON.stringify({ ...json, rule: { disp } })).preset).toBe(preset);
});

test("a payment that leaves out the riichi sticks is corrected, with a note", () => {
  const sum = (deltas: number[]) => deltas.reduce((total, delta) => total + delta);
  const rounds = structuredClone(log);
  const [, deltas, [winner]] = rounds
    .map((round: unknown[]) => round[16])
    .find(([name, changes]: [string, number[]]) => name === "和了" && sum(changes) > 0);
  deltas[winner] -= sum(deltas);
  const again = imported(JSON.stringify({ ...header, log: rounds }));
  expect(again.events).toEqual(record.events);
  expect(again.imported?.notes).toEqual([expect.stringContaining("riichi sticks")]);
});
