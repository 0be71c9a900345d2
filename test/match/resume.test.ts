import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { seededSource } from "../../src-main/engine/seeded-source";
import type { LedgerEntry } from "../../src-shared/protocol/ledger";
import { PRESET_NAMES } from "../../src-shared/rules/presets";
import { resolveRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import { dice } from "../kit/play";
import { ScriptedSeat, refereeFor } from "./scripted";

const CLOCK = { grace_ms: 10, bank_ms: 60_000 };

function tableFor(rules: Rules, seed: string, entries: LedgerEntry[] = []) {
  const seats = Array.from({ length: rules.players }, (_, seat) => new ScriptedSeat(CLOCK, seat < 2));
  const table = refereeFor(rules, seededSource(seed, rules), seats);
  table.referee.resume(entries);
  table.referee.run();
  const open = () => seats.map(({ request }) => request && [request.id, request.kind, request.actions, request.time]);
  return { ...table, seats, open };
}

test("a game taken up from any point of its journal has the same events, open requests and banks", () => {
  const presets = fc.constantFrom(...PRESET_NAMES);
  const holds = fc.property(presets, fc.hexaString({ minLength: 32, maxLength: 32 }), (preset, seed) => {
    const rules = resolveRules(preset, { length: "east" });
    const roll = dice(seed);
    const live = tableFor(rules, seed);
    for (let asked = live.seats.filter(({ request }) => request); asked.length > 0; ) {
      const seat = asked[roll(asked.length)];
      const { actions = [], kind } = seat.request ?? {};
      const wasAlone = asked.length === 1;
      if (wasAlone) live.clock.advance(roll(30));
      seat.answer(actions[roll(actions.length)]);
      live.journal.commit();
      if (!wasAlone || roll(kind === "turn" ? 25 : 3) === 0) {
        const resumed = tableFor(rules, seed, JSON.parse(JSON.stringify(live.journal.entries)));
        expect(JSON.stringify(resumed.seats[0].events)).toBe(JSON.stringify(live.seats[0].events));
        expect(resumed.open()).toEqual(live.open());
      }
      asked = live.seats.filter(({ request }) => request);
    }
    expect(live.game.status).toBe("finished");
  });
  fc.assert(holds, { seed: 1, numRuns: 8, endOnFailure: true });
});

test.each(["a reply", "a rest"])("an exception after %s ends the game where the seats last saw it", (moment) => {
  const rules = resolveRules("tenhou");
  const seats = [0, 1, 2, 3].map(() => new ScriptedSeat());
  const [onFailure, onEnd, fault] = [vi.fn(), vi.fn(), new Error("fault")];
  const table = refereeFor(rules, seededSource("0".repeat(32), rules), seats, { pace: "normal", onFailure, onEnd });
  const fail = () => {
    throw fault;
  };
  table.referee.run();
  table.wait(1000);
  seats[0].answer();
  if (moment === "a reply") vi.spyOn(table.game, "act").mockImplementation(fail);
  else {
    table.journal.commit();
    for (const seat of seats) if (seat.request) seat.answer();
    table.journal.commit();
    vi.spyOn(seats[1], "receive").mockImplementation(fail);
  }
  table.wait(1000);
  expect([onFailure.mock.calls, onEnd.mock.calls.length, table.clock.pending]).toEqual([[[fault]], 1, 0]);
  expect(table.referee.eventsFor(0).at(-1)).toMatchObject({ type: "end_game", scores: Array(4).fill(25_000) });
});
