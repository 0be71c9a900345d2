import { describe, expect, test } from "vitest";
import { deal } from "../kit/round";

describe("kuikae", () => {
  test("a pon bans its own kind and no suji", () => {
    const round = deal({ hands: ["0m", undefined, "2555m"] })
      .play(0, "dahai 0m")
      .play(2, "pon 55m");
    expect(round.offered(2)).toContain("dahai 2m");
    expect(round.offered(2)).not.toContain("dahai 5m");
  });

  test.each([
    [{}, []],
    [{ ban_suji_kuikae: false }, ["dahai 8m"]],
    [{ ban_suji_kuikae: false, ban_kuikae: false }, ["dahai 5m", "dahai 8m"]],
  ])("after a chi on a red five with 67m, %o leaves %o", (rules, allowed) => {
    const round = deal({ hands: ["0m", "5678m123456789s"], rules })
      .play(0, "dahai 0m")
      .play(1, "chi 67m");
    expect(round.offered(1).filter((move) => move.endsWith("m"))).toEqual(allowed);
  });

  test("no chi is offered that would leave only banned tiles", () => {
    const round = deal({ hands: ["1234z1m", "1234m112233z789p"], draws: "4z567z567z567z" });
    for (const nth of [1, 2, 3]) round.play(0, `dahai ${nth}z`).play(1, `pon ${nth}${nth}z`, `dahai ${nth + 6}p`);
    expect(round.play(0, "dahai 1m").offered(1)).not.toContain("chi 23m");
    expect(round.table.players[1].melds).toHaveLength(3);
  });
});

test("a pon takes the tile from a chi", () => {
  const round = deal({ hands: ["3p", "45p", undefined, "33p"] }).play(0, "dahai 3p");
  for (const { seat, actions } of round.asks) round.act(seat, actions[0]);
  expect(round.events.at(-1)).toMatchObject({ type: "pon", actor: 3 });
});

test.each(["tenhou-3p", "duel"] as const)("%s has no chi", (preset) => {
  const round = deal({ preset, hands: ["3p", "3345p"] }).play(0, "dahai 3p");
  expect(round.offered(1)).toEqual(["pon 33p", "none"]);
});

test("the last draw allows no kan, and its discard only a ron", () => {
  const round = deal({ hands: [undefined, "111z3p", "123m45p23467899s"], last: "1z" }).until(
    ({ table }) => table.live === 0,
  );
  expect(round.offered(1).filter((move) => !move.startsWith("dahai"))).toEqual([]);
  expect(round.play(1, "dahai 3p").offered(2)).toEqual(["hora", "none"]);
});

test("the last draw allows no kan in riichi either", () => {
  const round = deal({ hands: [undefined, "234m45p23488s111z"], last: "1z" }).play(1, "reach");
  expect(
    round
      .until(({ table }) => table.live === 0)
      .offered(1)
      .filter((move) => move !== "hora"),
  ).toEqual(["dahai 1z"]);
});
