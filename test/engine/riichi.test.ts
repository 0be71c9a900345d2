import { describe, expect, test } from "vitest";
import { waits } from "../../src-shared/hand/waits";
import { kindName } from "../../src-shared/tiles/notation";
import { type Setting, deal } from "../kit/round";

const TENPAI = "234m45p23467888s";

test("a red five counts as a five in the waits", () => {
  const round = deal({ hands: ["12345m067789p66z"], draws: "8p" }).play(0, "reach", "dahai 8p");
  expect(waits(round.table.players[0].hand).map(kindName)).toEqual(["3m", "6m"]);
});

test("after the declaration, only discards that keep tenpai are legal", () => {
  expect(
    deal({ hands: ["35678899m23478p"], draws: "9p" })
      .play(0, "reach")
      .offered(0),
  ).toEqual(["dahai 3m", "dahai 8m"]);
});

test("riichi needs 1000 points", () => {
  const offered = (score: number) =>
    deal({ hands: [TENPAI], start: { scores: [score, 33000, 33000, 33000] } }).offered(0);
  expect(offered(1000)).toContain("reach");
  expect(offered(900)).not.toContain("reach");
});

test("riichi needs four live tiles", () => {
  const round = deal({ hands: [undefined, TENPAI, "678m45s23467888p"] });
  expect(round.until(({ table }) => table.live === 4).offered(1)).toContain("reach");
  expect(round.until(({ table }) => table.live === 3).offered(2)).not.toContain("reach");
});

describe("ankan in riichi", () => {
  const kansAfter = (hand: string, draw: string, setting: Setting = {}) =>
    deal({ hands: [hand], draws: `7z765z${draw}`, ...setting })
      .play(0, "reach", "dahai 7z")
      .untilTurn(0)
      .offered(0)
      .filter((move) => move.includes("kan"));

  test("must use the drawn tile", () => {
    expect(kansAfter("111123m456p789s1z", "4m")).toEqual([]);
  });

  test("must keep the waits, and at a tournament the shape too", () => {
    expect(kansAfter("111222333m11p79s", "1m")).toEqual(["ankan 1111m"]);
    expect(kansAfter("111222333m11p79s", "1m", { preset: "wrc" })).toEqual([]);
    expect(kansAfter("1112m234p456789s", "1m")).toEqual([]);
  });

  test("must not lose tenpai", () => {
    const round = deal({ hands: ["23m77789s111122z"], draws: "2z567z7s", replacements: "2z7z" });
    round.play(0, "ankan 1111z", "ankan 2222z", "reach", "dahai 7z");
    expect(round.untilTurn(0).offered(0)).toEqual(["dahai 7s"]);
  });
});

test("paying the stick ends the game under rules that bust at once", () => {
  const start = { scores: [500, 33000, 33000, 33500] };
  const round = deal({ hands: [TENPAI], draws: "1z", start, rules: { bust: "at_once", riichi_needs_stick: false } });
  round.play(0, "reach").toEnd();
  expect([round.table.results[0], round.status]).toMatchObject([{ reason: "bust" }, "finished"]);
});
