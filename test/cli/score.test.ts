import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PRESETS } from "../../src-shared/rules/presets";
import { statedWin } from "../../src-shared/table/stated-win";
import { tenbou } from "../kit/cli";

const PINFU = ["score", "234567m34p23499s", "--win", "5p", "--seat", "S"];

test("prints each yaku and each source of fu", async () => {
  const { stdout } = await tenbou(
    "score",
    "234m567p2355s",
    "--win",
    "4s",
    "--meld",
    "ankan:4444z",
    "--riichi",
    "--seat",
    "s",
  );
  expect(stdout).toMatch(
    /Riichi +1 han[\s\S]*Concealed kan 4z +32 fu[\s\S]*1 han 70 fu: 2300 points from the discarder/,
  );
});

test("--json gives the total received", async () => {
  const { stdout } = await tenbou(...PINFU, "--tsumo", "--json");
  const yaku = [
    { id: "menzen-tsumo", han: 1 },
    { id: "pinfu", han: 1 },
  ];
  expect(JSON.parse(stdout)).toMatchObject({ han: 2, fu: 20, points: 1500, yaku });
});

test.each(["utf8", "utf16le"] as const)(
  "reads rules in %s with a BOM, and says why a hand is no win",
  async (encoding) => {
    const file = join(mkdtempSync(join(tmpdir(), "tenbou-")), "rules.json");
    writeFileSync(file, '\uFEFF{"preset": "WRC",\r\n"min_han": 2}\r\n', encoding);
    const { stdout, code } = await tenbou(...PINFU, "--rules", file, "--json");
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { points: 0, reason: expect.stringContaining("minimum") }]);
  },
);

test("an impossible hand exits 1, and a wrong call 2", async () => {
  expect(await tenbou("score", "1111m234567p234s", "--win", "1m")).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("5 of 1m"),
  });
  expect((await tenbou("score", "123m")).code).toBe(2);
});

test.each([
  ["234567m34p2349s", {}, "hand: 12 tiles"],
  ["234567m34p23499x", {}, "hand: "],
  ["234567m34p23499s", { win: "55p" }, "--win: expected one tile"],
  ["234567m34p23499s", { dora: "999s" }, "5 of 9s"],
  ["234067m34p23499s", { dora: "0m" }, "2 of 0m"],
  ["234m34p23499s", { meld: ["chi:135m"] }, "--meld: 135m is not a chi"],
  ["234m34p23499s", { meld: ["567m"] }, "--meld: "],
  ["234m34p23499s", { meld: ["chi:567m"], riichi: true }, "--riichi: an open hand"],
  ["234567m34p23499s", { ippatsu: true }, "--ippatsu: "],
  ["234567m34p23499s", { tsumo: true, chankan: true }, "--chankan: "],
  ["234567m34p23499s", { seat: "X" }, "--seat: "],
])("%s with %j is refused", (hand, stated, message) => {
  expect(() => statedWin(hand, { win: "5p", ...stated }, PRESETS.tenhou)).toThrow(message);
});
