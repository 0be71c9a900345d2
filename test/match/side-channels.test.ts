/** Plays one deal twice, with the same moves in public and different tiles in the hands that one person cannot see. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { seededSource } from "../../src-main/engine/seeded-source";
import type { Wall } from "../../src-main/engine/tile-source";
import { HOLDS } from "../../src-main/match/pace";
import { DEFAULT_CLOCKS, type SeatRequest } from "../../src-main/match/seat";
import { HumanSeat } from "../../src-main/seats/human-seat";
import { PageView } from "../../src-main/seats/page-view";
import { PRESETS } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import { tileSet } from "../../src-shared/rules/wall";
import { type Action, defaultAction } from "../../src-shared/table/actions";
import { parseTiles } from "../../src-shared/tiles/notation";
import { riggedSource } from "../kit/rigged";
import { ScriptedSeat, refereeFor } from "./scripted";

const isReveal = ({ type }: { type: string }) => type === "hora" || type === "ryukyoku";

/** Makes every call that it is offered, so that frames after calls and kans are compared too. */
function eager({ actions }: SeatRequest): Action {
  return actions.find((action) => "consumed" in action) ?? defaultAction(actions);
}

/**
 * Every frame to `viewer` before hands are shown, with the time it was sent. The others discard what they draw and pass.
 * `othersFirst` is whether they answer a claim before the viewer does, or later within the table's rest.
 */
function framesTo(viewer: number, rules: Rules, wall: Wall, othersFirst: boolean) {
  const frames: string[] = [];
  const view = new PageView(viewer, rules);
  let revealed = false;
  const send = (frame: object) => revealed || frames.push(JSON.stringify({ at: clock.now(), ...frame }));
  const human: HumanSeat = new HumanSeat(DEFAULT_CLOCKS.person, {
    send,
    refresh() {
      const events = view.catchUp(referee);
      revealed ||= events.some(isReveal);
      send({ events, observation: view.table, request: view.describe(human.request) });
    },
  });
  const seats = wall.hands.map((_, seat) => (seat === viewer ? human : new ScriptedSeat()));
  const { referee, clock, journal, wait } = refereeFor(rules, () => wall, seats, { pace: "normal" });
  const othersAnswer = () => {
    for (const seat of seats) if (seat instanceof ScriptedSeat && seat.request?.kind === "claim") seat.answer();
    journal.commit();
  };

  referee.run();
  while (!revealed) {
    const asked = human.request;
    if (othersFirst) othersAnswer();
    if (asked) human.submit(asked.id, eager(asked));
    for (const seat of seats)
      if (seat instanceof ScriptedSeat && seat.request && seat.request.kind !== "claim") seat.answer();
    // Both rests of the normal pace are whole numbers of these steps.
    wait((HOLDS.normal.offer - HOLDS.normal.turn) / 2);
    othersAnswer();
    wait((HOLDS.normal.offer - HOLDS.normal.turn) / 2);
  }
  const claims = referee.ledger.filter(({ seat, settled }) => seat !== viewer && settled?.kind === "claim");
  return { frames, claims: claims.map(({ seat, position }) => `${seat}@${position}`).join() };
}

function withHiddenTilesSwapped(wall: Wall, viewer: number, swaps: [number, number][]): Wall {
  const hidden = wall.hands.filter((_, seat) => seat !== viewer).flat();
  for (const swap of swaps) {
    const [a, b] = swap.map((place) => place % hidden.length);
    [hidden[a], hidden[b]] = [hidden[b], hidden[a]];
  }
  return { ...wall, hands: wall.hands.map((hand, seat) => (seat === viewer ? hand : hidden.splice(0, hand.length))) };
}

test("frames to a seat do not change when tiles hidden from it are swapped, even if that changes who could call", () => {
  const runs = 24;
  let withOtherCallers = 0;
  const swaps = fc.array(fc.tuple(fc.nat(38), fc.nat(38)), { minLength: 10, maxLength: 30 });
  const preset = fc.constantFrom("tenhou", "tenhou-3p", "wrc" as const);
  const property = fc.property(fc.nat(), preset, fc.nat(3), swaps, (seed, name, seat, swapped) => {
    const rules = PRESETS[name as keyof typeof PRESETS];
    const viewer = seat % rules.players;
    const wall = seededSource(String(seed), rules)(0, 0);
    const dealt = framesTo(viewer, rules, wall, true);
    const other = framesTo(viewer, rules, withHiddenTilesSwapped(wall, viewer, swapped), false);
    expect(other.frames).toEqual(dealt.frames);
    if (other.claims !== dealt.claims) withOtherCallers++;
  });
  fc.assert(property, { seed: 1, numRuns: runs, endOnFailure: true });
  expect(withOtherCallers).toBeGreaterThan(runs / 2);
});

test("being asked to show tenpai does not tell whether anyone could have won on the last discard", () => {
  const rules = PRESETS.wrc;
  const wall = riggedSource(rules, { hands: ["111222333444m5z", undefined, "123456789p123s7z"] })(0, 0);
  // Nothing else that is drawn can be called by seat 0, or makes seat 2 furiten.
  const [filler, last] = parseTiles("9s7z");
  const lastDraw = tileSet(rules).live - 1;
  const rigged: Wall = { ...wall, draw: (nth) => (nth === lastDraw ? last : filler) };
  const [withWinner, without] = ["123456789p123s7z", "123456789p123s6z"].map((hand) =>
    framesTo(0, rules, { ...rigged, hands: wall.hands.with(2, parseTiles(hand)) }, false),
  );
  expect(without.claims).not.toEqual(withWinner.claims);
  expect(without.frames.join()).toContain('"type":"tenpai"');
  expect(without.frames).toEqual(withWinner.frames);
});
