import { expect, test } from "vitest";
import { formatTiles } from "../../src-shared/tiles/notation";
import { type Setting, deal } from "../kit/round";

const threePlayers = (setting: Setting) => deal({ preset: "tenhou-3p", indicators: "1z", ...setting });

test("a honba is 200", () => {
  const round = threePlayers({
    hands: ["3p", "45678p22340678s"],
    indicators: "1s",
    start: { honba: 1 },
    rules: { allowed_yaku: ["tanyao", "riichi"] },
  });
  const [win] = round.play(0, "dahai 3p").play(1, "hora").wins;
  expect([win.points, win.deltas]).toEqual([7700, [-7900, 7900, 0]]);
});

test("in riichi, only a North that was just drawn can be pulled", () => {
  const round = threePlayers({ hands: ["456p123456s78s44z"], draws: "7z56z1p56z4z" }).play(0, "reach");
  expect(round.offered(0)).not.toContain("kita");
  expect(round.play(0, "dahai 7z").untilTurn(0).offered(0)).toEqual(["dahai 1p"]);
  expect(round.play(0, "dahai 1p").untilTurn(0).offered(0)).toEqual(["dahai 4z", "kita"]);
});

test("a pulled North gives no ron to a hand without a yaku, and leaves it furiten", () => {
  const round = threePlayers({ hands: ["4z", undefined, "123456p789s44z55z"], replacements: "5z" }).play(0, "kita");
  expect(round.offered(2)).toEqual([]);
  expect(round.play(0, "dahai 5z").offered(2)).not.toContain("hora");
});

test("a ron on a pulled North keeps ippatsu and is not chankan", () => {
  const round = threePlayers({ hands: ["123456p123789s4z", "4z"], draws: "7z", ura: "1z" })
    .play(0, "reach", "dahai 7z")
    .play(1, "kita")
    .play(0, "hora");
  expect(round.yaku).toEqual(["double-riichi", "ippatsu"]);
});

test("four pulls and a kan take five replacement tiles and turn one indicator", () => {
  const round = threePlayers({ hands: ["44445555z"], replacements: "12346p", indicators: "12s" });
  round.play(0, "kita", "kita", "kita", "kita", "ankan 5555z");
  expect([formatTiles([round.table.drawn ?? 0]), formatTiles(round.table.indicators), round.table.live]).toEqual([
    "6p",
    "12s",
    49,
  ]);
});

test("no North can be pulled straight after a pon", () => {
  expect(
    threePlayers({ hands: ["5z", "455z"] })
      .play(0, "dahai 5z")
      .play(1, "pon 55z")
      .offered(1),
  ).not.toContain("kita");
});
