import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHOMBO } from "../../src-main/engine/claims";
import { Game } from "../../src-main/engine/game";
import { decisionsOf } from "../../src-main/engine/log-driver";
import { seededSource } from "../../src-main/engine/seeded-source";
import { transcribe } from "../../src-main/engine/transcript";
import { verify } from "../../src-main/engine/verify";
import { fingerprint } from "../../src-main/replays/formats/fingerprint";
import { readLog } from "../../src-main/replays/formats/read";
import { readRecords } from "../../src-main/replays/formats/record";
import { logOf } from "../../src-main/replays/formats/record-log";
import { writeRecord } from "../../src-main/replays/formats/write";
import { EXPORT_FORMATS, LOG_FORMATS } from "../../src-shared/protocol/log-formats";
import type { GameRecord } from "../../src-shared/protocol/replays";
import { PRESETS, PRESET_NAMES } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { writeMjlog } from "../kit/mjlog";
import { anyLegal, dice, eager, playGame } from "../kit/play";
import { fileOf, imported, playedRecord, recordOf, verified, withoutRules } from "../kit/records";

const seeds = fc.hexaString({ minLength: 8, maxLength: 8 });
const runs = (numRuns: number) => ({ seed: 1, numRuns, endOnFailure: true });

/** A game in which every sixty-first decision, of whatever kind, is a chombo. */
function withChombos(rules: Rules, seed: string): Game {
  const [game, roll] = [new Game(rules, seededSource(seed, rules)), dice(seed)];
  let decisions = 0;
  while (game.status !== "finished") {
    if (game.status === "between_rounds") game.deal();
    const [ask] = game.asks;
    game.act(ask.seat, ++decisions % 61 === 30 ? CHOMBO : eager(roll)(ask, game));
  }
  return game;
}

describe.each(EXPORT_FORMATS)("%s", (format) => {
  test.each(PRESET_NAMES.filter((preset) => format === "tenbou" || preset !== "duel"))("returns %s games", (preset) => {
    const holds = fc.property(seeds, (seed) => {
      const record = playedRecord(seed, preset);
      const again = imported(writeRecord(record, format));
      expect(again.imported?.notes ?? []).toEqual([]);
      expect(again.events).toEqual(record.events);
      expect([again.rules, again.players]).toEqual([record.rules, record.players]);
    });
    fc.assert(holds, runs(4));
  });

  test("returns games of aimless play, with their many calls", () => {
    const holds = fc.property(seeds, (seed) => {
      const record = recordOf(playGame(PRESETS.tenhou, seed, anyLegal(dice(seed))), "tenhou");
      expect(imported(writeRecord(record, format)).events).toEqual(record.events);
    });
    fc.assert(holds, runs(8));
  });

  test("keeps house rules", () => {
    const record = playedRecord("house", "tenhou", { limit_hands: false, red_fives: [2, 0, 4], riichi_stick: 500 });
    expect(imported(writeRecord(record, format))).toMatchObject({ rules: record.rules, events: record.events });
  });

  test("holds several games in one file", () => {
    const records = ["one", "two"].map((seed) => playedRecord(seed));
    const file = Buffer.from(records.map((record) => writeRecord(record, format)).join(""));
    expect(readRecords(file).map(fingerprint)).toEqual(records.map(fingerprint));
    expect(() => readLog(file)).toThrow("holds 2 games");
  });
});

test("a Tenbou file keeps the seed, the chat and the acknowledgements", () => {
  const timing = { elapsed_ms: 3850, bank_consumed_ms: 850, bank_ms: 14150 };
  const record: GameRecord = {
    ...playedRecord("whole", "duel"),
    ledger: [
      {
        seat: 0,
        position: 2,
        request_id: 1,
        status: "defaulted",
        ...timing,
        settled: { kind: "turn", action: { type: "dahai", pai: 9, tsumogiri: true } },
      },
      { seat: 0, position: 3, request_id: 1, status: "stale", ...timing, settled: null },
    ],
    chat: [{ position: 3, seat: null, name: "<i>", text: "よろしく\n" }],
  };
  expect(imported(writeRecord(record, "tenbou"))).toEqual(record);
});

test.each<[number, Partial<Rules>]>([
  [0x00a9, {}],
  [0x00e1, { length: "east" }],
  [0x00b9, { players: 3 }],
  [0x0011, { players: 3, length: "east" }],
  [0x000b, { red_fives: [0, 0, 0] }],
  [0x000f, { red_fives: [0, 0, 0], kuitan: false }],
  [0x0048, {}],
  [0x0109, { start_points: 30000 }],
  [0x0209, { kiriage: true, instant_dora_daiminkan: true, instant_dora_kakan: true }],
  [0x0609, { kiriage: true, instant_dora_daiminkan: true, instant_dora_kakan: true, honba: 1500 }],
  [0x0841, { length: "single", start_points: 1000 }],
])("an mjlog of type %i is read under its rules", (type, overrides) => {
  const record = playedRecord(`go ${type}`, overrides.players === 3 ? "tenhou-3p" : "tenhou", overrides);
  const again = imported(writeMjlog(record, type));
  expect(again).toMatchObject({ rules: record.rules, players: record.players, imported: { notes: [] } });
  expect(again.events).toEqual(record.events);
});

describe.each(["mjai", "tenhou6"] as const)("%s that does not state its rules", (format) => {
  test.each<[GameRecord["preset"], Partial<Rules>]>([
    ["tenhou", { length: "east" }],
    ["tenhou", { red_fives: [0, 0, 0] }],
    ["tenhou-3p", {}],
    ["majsoul", {}],
    ["mleague", {}],
    ["ema", {}],
  ])("verifies a %s game with %j", (preset, overrides) => {
    expect(verified(withoutRules(writeRecord(playedRecord("guess", preset, overrides), format))).failures).toEqual([]);
  });

  test("opens under rules that cannot be inferred, with the payments that it records", () => {
    const record = playedRecord("odd", "tenhou", { honba: 900, noten_payment: 700, noten_payment_two_two: 1100 });
    const again = imported(withoutRules(writeRecord(record, format)));
    expect(again.imported).toMatchObject({ playable: true, verified: false });
    expect(again.imported?.notes.join()).toMatch(/the payments: .* \(shown as the log records it\)/);
    expect(fingerprint(again)).toBe(fingerprint(record));
    expect(imported(writeRecord(again, "tenbou"))).toEqual(again);
  });
});

describe("a stored game goes back to a log that the engine can drive", () => {
  test.each(PRESET_NAMES)("with chombos, under %s", (preset) => {
    const record = recordOf(withChombos({ ...PRESETS[preset], length: "east" }, "chombo"), preset);
    expect(record.events).toContainEqual(expect.objectContaining({ reason: "chombo" }));
    expect(verify(logOf(record))).toMatchObject({ failures: [], notes: [] });
    expect(imported(writeRecord(record, preset === "duel" ? "tenbou" : "mjai")).events).toEqual(record.events);
  });

  test("for two, after the winds have come round again", () => {
    const record = playedRecord("laps", "duel", { length: "south", goal_points: 500_000, bust: "never" });
    const log = logOf(record);
    expect(log.rounds.at(-1)?.start.wind).toBe(0);
    expect(verify(log).failures).toEqual([]);
    expect([...decisionsOf(log)].at(-1)?.game.events.at(-1)).toEqual(record.events.at(-1));
  });
});

test.each(PRESET_NAMES)("a transcript of a %s game has the engine's events", (preset) => {
  const record = playedRecord("transcript", preset);
  const events = logOf(record).rounds.flatMap((round) => transcribe(round, record.rules).events);
  expect(events).toEqual(record.events.slice(0, -1));
});

test("a game has one fingerprint in every format, and another game on the same wall has its own", () => {
  const record = playedRecord("print");
  for (const format of LOG_FORMATS) expect(fingerprint(imported(fileOf(record, format)))).toBe(fingerprint(record));
  expect(fingerprint(playGame(record.rules, "print", eager(dice("other"))))).not.toBe(fingerprint(record));
});

test("a format says what it cannot express", () => {
  expect(() => writeRecord(playedRecord("two", "duel"), "mjai")).toThrow("mjai cannot express a game for two");
  expect(() => writeRecord(playedRecord("two", "duel"), "tenhou6")).toThrow("a game for two");
  expect(() => writeRecord(playedRecord("plain", "tenhou", { dora: false }), "mjai")).toThrow("without dora");
  expect(() => writeRecord(recordOf(withChombos(PRESETS.tenhou, "c"), "tenhou"), "tenhou6")).toThrow("a chombo");
});
