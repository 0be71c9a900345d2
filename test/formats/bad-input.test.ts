import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { writeRecord } from "../../src-main/replays/formats/write";
import { Refusal } from "../../src-shared/i18n/refusal";
import { MAX_LOG_BYTES } from "../../src-shared/protocol/log-formats";
import { LOG_FORMATS, type LogFormat } from "../../src-shared/protocol/log-formats";
import { fold } from "../../src-shared/table/apply";
import { type Dice, dice } from "../kit/play";
import { fileOf, imported, playedRecord, withoutRules } from "../kit/records";

const record = playedRecord("untidy", "tenhou", { length: "east" });

function prettyPrinted(file: string): string {
  if (file.startsWith("<"))
    return `<?xml version="1.0"?>\n${file.replaceAll("><", ">\n  <").replaceAll('" ', '"\n    ')}`;
  return file.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line), null, 2));
}

const UNTIDY: Record<string, (file: string) => string | Uint8Array> = {
  "a BOM": (file) => `\ufeff${file}`,
  CRLF: (file) => prettyPrinted(file).replaceAll("\n", "\r\n"),
  "blank lines": (file) => `\n \n${file.replaceAll("\n", "\n\n")}\n\n`,
  "no final newline": (file) => file.trimEnd(),
  "pretty-printing": prettyPrinted,
  gzip: (file) => gzipSync(`\ufeff${file}`),
  "UTF-16": (file) => Buffer.from(`\ufeff${file}`, "utf16le"),
};

describe.each(LOG_FORMATS)("%s", (format) => {
  const file = fileOf(record, format);

  test.each(Object.keys(UNTIDY))("with %s reads like the clean file", (name) => {
    const {
      events,
      players,
      imported: { notes = [] } = {},
    } = imported(UNTIDY[name](file));
    expect({ events, players, notes }).toEqual({ events: record.events, players: record.players, notes: [] });
  });

  test.each([
    ["plain", Buffer.from(file)],
    ["pretty-printed", Buffer.from(prettyPrinted(file))],
    ["gzipped", gzipSync(file)],
  ])("cut off, %s, gives its complete rounds and says where it stopped", (_, bytes) => {
    for (let percent = 50; percent < 95; percent += 4) {
      const {
        events,
        imported: { notes = [] } = {},
      } = imported(bytes.subarray(0, (bytes.length * percent) / 100));
      expect(events.at(-1)).toEqual({ type: "end_kyoku" });
      expect(events).toEqual(record.events.slice(0, events.length));
      expect(notes.join()).toMatch(/stops (in the middle of|after) (East|South) \d/);
    }
  });
});

test("control characters in a name become spaces", () => {
  const players = record.players.map((player) => ({ ...player, name: "\u001b[2JA\nB" }));
  for (const format of LOG_FORMATS)
    expect(imported(fileOf({ ...record, players }, format)).players[0].name).toBe(" [2JA B");
});

test("a file past 32 MB is refused, packed or not", () => {
  const large = Buffer.alloc(MAX_LOG_BYTES + 1, " ");
  for (const bytes of [large, gzipSync(large, { level: 1 })])
    expect(() => imported(bytes)).toThrow("larger than 32 MB");
});

const mjai = fileOf(record, "mjai").split("\n");
const tenbou = fileOf(record, "tenbou");

test.each([
  ["nothing", "", "not a game log"],
  ["prose", "East 1, a good start", "not a game log"],
  ["a page", "<!DOCTYPE html><html><body>404</body></html>", "not a game log"],
  ["other JSON", '{"preset":"tenhou"}', "not a game log"],
  ["damaged gzip", Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff]), "the gzip data is damaged"],
  ["endless brackets", "[".repeat(100_000), "nested too deeply"],
  ["endless tags", `<mjloggm>${"<a>".repeat(100_000)}`, "nested too deeply"],
  ["an endless tag", `<mjloggm><UN ${'a="1" '.repeat(400_000)}/>`, "far more than any game"],
  ["an endless list", tenbou.replace('"scores":[', `"scores":[${"0,".repeat(60_000)}`), "far more than any game"],
  ["a lost brace", mjai.with(40, mjai[40].slice(0, -1)).join("\n"), /^line 4[12]: the JSON is damaged/],
  ["a lost quote", mjai.with(40, mjai[40].replace('"', "")).join("\n"), /^line 41: the JSON is damaged/],
  ["a bad seat", mjai.with(2, '{"type":"tsumo","actor":4,"pai":"1m"}').join("\n"), 'line 3: tsumo: the field "actor"'],
  ["a bad attribute", fileOf(record, "mjlog").replace('oya="0"', 'oya="x"'), 'tag 4, <INIT>: the attribute "oya"'],
  ["a bad tile", fileOf(record, "tenhou6").replace(/(25000\],\[)\d+/, "$148"), "East 1: 48 is not a tile"],
  ["a bad event", tenbou.replace(/"pai":\d+/, '"pai":1'), "events.1.pai: Expected a tile"],
  ["impossible rules", tenbou.replace('"players":4', '"players":3'), "uma"],
  ["a later version", tenbou.replace('"version":1', '"version":2'), "version 2 of the Tenbou format"],
  [
    "a replay link",
    "https://tenhou.net/0/?log=2024060112gm-00a9-0000-0123abcd&tw=2",
    "https://tenhou.net/0/log/?2024060112gm-00a9-0000-0123abcd ",
  ],
])("%s is refused with its place and cause", (_, file, message) => {
  expect(() => imported(file)).toThrow(message);
});

const JUNK = [
  "",
  "-1",
  "0",
  "3",
  "4",
  "60",
  "135",
  "1e99",
  "1.5",
  "null",
  "[]",
  "{}",
  '"?"',
  '"5mr"',
  '"',
  "<",
  "__proto__",
];

function mutated(file: string, roll: Dice): string {
  const tokens = file.match(/"[\w?]*"|\d+|[^"\d]+|"/g) ?? [];
  for (let edits = 1 + roll(3); edits > 0; edits--) {
    // Half of the edits fall near an end, where the header and the result are.
    const at = [roll(tokens.length), roll(tokens.length), roll(150), tokens.length - 1 - roll(150)][roll(4)];
    const alike = tokens.filter(
      (token) => /^\d/.test(token) === /^\d/.test(tokens[at]) && token.length === tokens[at]?.length,
    );
    const edit = roll(8);
    if (edit < 4) tokens[at] = alike[roll(alike.length)] ?? "";
    else if (edit < 6) tokens[at] = JUNK[roll(JUNK.length)];
    else if (edit < 7) tokens.splice(at, roll(40));
    else tokens.splice(at, 0, ...tokens.slice(at, at + roll(40)));
  }
  return tokens.join("");
}

const MUTATIONS = Number(process.env.TENBOU_FUZZ ?? 150);

describe.each(["tenhou", "tenhou-3p"] as const)("mutated %s logs", (preset) => {
  const short = playedRecord("fuzz", preset, { length: "single" });
  const hide = (file: string) => file.replace(/("tsumo","actor":[12],"pai":)"\w+"/g, '$1"?"');
  const samples: [string, string][] = LOG_FORMATS.map((format: LogFormat) => [
    format,
    withoutRules(fileOf(short, format)),
  ]);
  samples.push(["mjai with hidden draws", hide(fileOf(short, "mjai"))]);

  test.each(samples)("in %s are refused, or give a game that can be drawn and saved", (name, file) => {
    const roll = dice(preset + name);
    let opened = 0;
    for (let nth = 0; nth < MUTATIONS; nth++) {
      let game: typeof record;
      try {
        game = imported(mutated(file, roll));
      } catch (error) {
        if (error instanceof Refusal) continue;
        throw error;
      }
      opened++;
      const { players, scores } = fold(game.events);
      expect(players.every(({ hand }) => hand.counts.every((copies) => copies >= 0 && copies <= 4))).toBe(true);
      expect(scores.every(Number.isFinite)).toBe(true);
      expect(imported(writeRecord(game, "tenbou")).events.length).toBe(game.events.length);
    }
    expect(opened).toBeGreaterThan(0);
    expect(opened).toBeLessThan(MUTATIONS);
  });
});
