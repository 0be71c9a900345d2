import { describe, expect, test } from "vitest";
import { isOrphan, kindOf } from "../../src-shared/tiles/tile";
import { type RiggedRound, type Setting, deal } from "../kit/round";

const TENPAI = "234m45p23467888s";

test("a riichi stick is paid once and waits for the next round", () => {
  const round = deal({ hands: [undefined, TENPAI] })
    .play(1, "reach")
    .toEnd();
  expect(round.next).toMatchObject({ dealer: 1, honba: 1, sticks: 1, scores: [24000, 27000, 24000, 24000] });
});

test("nine terminals is offered on the first draw only", () => {
  expect(deal({ hands: ["19m19p19s12z23456m"], draws: "3z" }).offered(0)).toContain("ryukyoku");
  const round = deal({ hands: ["19m19p19s12z23456m"], draws: "7m777p3z" }).play(0, "dahai 7m");
  expect(round.untilTurn(0).offered(0)).not.toContain("ryukyoku");
});

test.each([
  ["tenhou", "1111z"],
  ["duel", "11z"],
] as const)("under %s, the same wind as every first discard aborts the round", (preset, draws) => {
  expect(deal({ preset, draws }).toEnd().table.results[0]).toMatchObject({ reason: "sufuurenta" });
});

test("both players in riichi abort a duel, but three do not abort a three-player round", () => {
  const hands = ["123456p45888s11z", "789p22345666s22z", "111999m99p12s777z"];
  const allDeclare = (preset: Setting["preset"], seats: number[]) =>
    seats.reduce((round, seat) => round.play(seat, "reach"), deal({ preset, hands, draws: "555z" })).toEnd().table
      .results[0];
  expect(allDeclare("duel", [0, 1])).toMatchObject({ reason: "suucha_riichi" });
  expect(allDeclare("tenhou-3p", [0, 1, 2])).toMatchObject({ reason: "exhaustive_draw" });
});

test("at a tournament, a tenpai hand may stay hidden", () => {
  const round = deal({ preset: "wrc", hands: [TENPAI] }).until(({ asks }) => asks[0].kind === "tenpai");
  expect(round.offered(0)).toEqual(["tenpai", "none"]);
  expect(round.play(0, "none").next).toMatchObject({ dealer: 1, scores: [30000, 30000, 30000, 30000] });
});

test.each([
  ["duel", [1000, -1000]],
  ["tenhou-3p", [2000, -1000, -1000]],
] as const)("under %s, one tenpai hand is paid %o", (preset, deltas) => {
  expect(deal({ preset, hands: ["123456p45888s11z"] }).toEnd().table.results[0].deltas).toEqual(deltas);
});

describe("nagashi mangan", () => {
  /** South starts with terminals and honours, and draws enough more to discard nothing else. */
  const setting: Setting = {
    hands: [TENPAI, "111999m111999p1s", "9m"],
    draws: "2m1z2p2p 2m2z3m3m 3m3z4m4m 4m4z6m6m 6m5z7m7m",
    start: { sticks: 1 },
  };
  function southDiscardsOrphans(round: RiggedRound): RiggedRound {
    while (
      round.until(({ status, asks }) => status !== "playing" || (asks[0].seat === 1 && asks[0].kind === "turn"))
        .status === "playing"
    ) {
      round.act(
        1,
        round.asks[0].actions.find((action) => action.type === "dahai" && isOrphan(kindOf(action.pai))) ??
          round.asks[0].actions[0],
      );
    }
    return round;
  }

  test("replaces the noten payments, while the dealer's tenpai still decides the repeat", () => {
    const round = southDiscardsOrphans(deal(setting));
    expect(round.table.results[0]).toMatchObject({ reason: "nagashimangan", deltas: [-4000, 8000, -2000, -2000] });
    expect(round.next).toMatchObject({ dealer: 0, honba: 1, sticks: 1 });
  });

  test("is lost when a discard is called", () => {
    const round = deal({ ...setting, hands: [TENPAI, "111999m111999p1s", "11s"] })
      .play(1, "dahai 1s")
      .play(2, "pon 11s");
    southDiscardsOrphans(round);
    expect(round.table.players[1].river.every(({ tile }) => isOrphan(kindOf(tile)))).toBe(true);
    expect(round.table.results[0]).toMatchObject({ reason: "exhaustive_draw" });
  });
});
