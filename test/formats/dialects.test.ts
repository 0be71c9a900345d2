import { describe, expect, test } from "vitest";
import { fingerprint } from "../../src-main/replays/formats/fingerprint";
import { readRecords } from "../../src-main/replays/formats/record";
import { writeRecord } from "../../src-main/replays/formats/write";
import { toMjaiEvent } from "../../src-shared/protocol/mjai-event";
import type { GameRecord } from "../../src-shared/protocol/replays";
import type { GameEvent } from "../../src-shared/table/events";
import { mask } from "../../src-shared/table/mask";
import { mjaiName } from "../../src-shared/tiles/notation";
import { imported, playedRecord, verified } from "../kit/records";

type Line = Record<string, unknown>;

const four = playedRecord("dialects");
const three = playedRecord("dialects", "tenhou-3p");

const jsonLines = (lines: unknown[]) => lines.map((line) => JSON.stringify(line)).join("\n");
const linesOf = ({ events }: GameRecord, change: (line: Line, event: GameEvent) => Line = (line) => line): Line[] => [
  { type: "start_game" },
  ...events.map((event) => change({ ...toMjaiEvent(event) }, event)),
];

function expectSameGame(file: string, record: GameRecord) {
  const { events, imported: origin } = imported(file);
  expect(origin).toMatchObject({ verified: true, notes: [] });
  expect(events).toEqual(record.events);
}

test("Mortal's: no reasons, no final scores, and perhaps no payments", () => {
  expectSameGame(
    jsonLines(linesOf(four, ({ reason, deltas, ...line }) => (line.type === "end_game" ? { type: line.type } : line))),
    four,
  );
});

test("gimite's: no scores at a deal, and its own words", () => {
  const lines = linesOf(four, ({ scores, kyotaku, ura_markers, ...line }, event) => {
    if (event.type === "ryukyoku" && event.reason === "exhaustive_draw") return { ...line, reason: "fanpai" };
    if (event.type !== "hora") return line;
    const shown = event.actor === event.target ? [...event.hand, event.pai] : event.hand;
    const { han: fan, fu } = event.score;
    return {
      ...line,
      pai: mjaiName(event.pai),
      hora_tehais: shown.map(mjaiName),
      uradora_markers: ura_markers,
      fan,
      fu,
    };
  });
  expectSameGame(jsonLines(lines), four);
});

test("three players: an empty fourth seat, and nukidora for kita", () => {
  const lines = linesOf(three, (line) => {
    for (const [key, filler] of [
      ["scores", 0],
      ["deltas", 0],
      ["tehais", Array(13).fill("?")],
    ] as const) {
      const list = line[key];
      if (Array.isArray(list)) line[key] = [...list, filler];
    }
    return line.type === "kita" ? { ...line, type: "nukidora" } : line;
  });
  expectSameGame(jsonLines(lines), three);
});

test("one array, or an array a line", () => {
  const lines = linesOf(four);
  expectSameGame(JSON.stringify(lines, null, 1), four);
  expectSameGame(jsonLines([lines.slice(0, 9), lines.slice(9)]), four);
});

test("RiichiEnv's draws that repeat the riichi payments", () => {
  let paid = [0, 0, 0, 0];
  const lines = linesOf(four, (line, event) => {
    if (event.type === "start_kyoku") paid = [0, 0, 0, 0];
    if (event.type === "reach_accepted") paid[event.actor] = 1000;
    return event.type === "ryukyoku"
      ? { ...line, deltas: event.deltas.map((delta, seat) => delta - paid[seat]) }
      : line;
  });
  expect(lines).not.toEqual(linesOf(four));
  expectSameGame(jsonLines(lines), four);
});

test("Mahjong Soul's: fourteen tiles for the dealer, and no ura indicators", () => {
  const record = playedRecord("soul", "majsoul");
  const lines: Line[] = linesOf(record, ({ ura_markers, ...line }) => line).with(0, {
    type: "start_game",
    majsoul: { start_time: 1717243200 },
  });
  for (const [index, { type, tehais, oya }] of lines.entries()) {
    if (type === "start_kyoku") (tehais as unknown[][])[oya as number].push(lines.splice(index + 1, 1)[0].pai);
  }
  const again = imported(jsonLines(lines));
  expect(again).toMatchObject({
    preset: "majsoul",
    finished_at: "2024-06-01T12:00:00.000Z",
    imported: { playable: true },
  });
  expect(again.imported?.notes.join()).toContain("no ura indicators");
  expect(fingerprint(again)).toBe(fingerprint(record));
  // The tiles that the log never showed are not made up.
  const wins = ({ events }: GameRecord) => events.flatMap((event) => (event.type === "hora" ? [event] : []));
  expect(wins(again).map(({ ura, points }) => [ura, points])).toEqual(wins(record).map(({ points }) => [[], points]));
});

describe.each([four, three])("a bot's own frames", (record) => {
  const masked = record.events.map((event) => mask(event, 1));
  const frames = linesOf({ ...record, events: masked }).flatMap((line: Line) => [
    `< ${JSON.stringify(line)}`,
    ...(line.type === "tsumo" && line.actor === 1
      ? ['< {"type":"request_action","request_id":1}', '> {"type":"dahai","pai":"1m"}', '< {"type":"action_ack"}']
      : []),
  ]);
  const file = frames.join("\n");

  test("open from its seat, with every move and payment", () => {
    const again = imported(file);
    expect(again.imported).toMatchObject({ seat: 1, playable: false });
    const outline = (event: GameEvent) => ("deltas" in event ? [event.type, event.deltas] : event);
    expect(again.events.map(outline)).toEqual(masked.map(outline));
    const ownWins = (events: GameEvent[]) => events.filter((event) => event.type === "hora" && event.actor === 1);
    expect(ownWins(again.events)).toEqual(ownWins(masked));
  });

  test("get a note from verify, and no failure", () => {
    expect(verified(file)).toMatchObject({ failures: [], notes: [expect.stringContaining("seat 1 only")] });
  });

  test("go back out as MJAI or a Tenbou file, but not as tenhou.net/6", () => {
    const again = imported(file);
    expect(imported(writeRecord(again, "tenbou"))).toEqual(again);
    expect(fingerprint(imported(writeRecord(again, "mjai")))).toBe(fingerprint(again));
    expect(() => writeRecord(again, "tenhou6")).toThrow("hidden tiles");
  });
});

test("a game is dated by a Tenhou id in its file's name", () => {
  const [{ finished_at }] = readRecords(Buffer.from(jsonLines(linesOf(four))), "2024060121gm-00a9-0000-0123abcd.MJSON");
  expect(finished_at).toBe("2024-06-01T12:00:00.000Z");
});
