import { describe, expect, test, vi } from "vitest";
import { Game } from "../../src-main/engine/game";
import { seededSource } from "../../src-main/engine/seeded-source";
import { HOLDS } from "../../src-main/match/pace";
import type { RefereeOptions } from "../../src-main/match/referee";
import { DEFAULT_CLOCKS, type Seat } from "../../src-main/match/seat";
import { DefaultSeat } from "../../src-main/seats/default-seat";
import { type Decide, StrategySeat } from "../../src-main/seats/strategy-seat";
import { PRESETS } from "../../src-shared/rules/presets";
import { HORA, PASS } from "../../src-shared/table/actions";
import { riggedSource } from "../kit/rigged";
import { ScriptedSeat, refereeFor } from "./scripted";

const rules = PRESETS.tenhou;
/** The dealer discards an East that only seat 2 can use, and then draws its winning tile. */
const source = riggedSource(rules, {
  hands: ["123456789m23p55s", "147m258p369s2347z", "11z147m258p369s56z", "258m369p147s2347z"],
  draws: "1z6z6z6z1p",
});

function table(given: Seat[], options?: Partial<RefereeOptions>) {
  const seats = [0, 1, 2, 3].map((seat) => given[seat] ?? new DefaultSeat());
  const running = refereeFor(rules, source, seats, options);
  running.referee.run();
  return running;
}

describe("the clock", () => {
  test("time within the grace is free, and the rest comes out of the bank", () => {
    const bot = new ScriptedSeat();
    const { wait } = table([bot]);
    wait(5000);
    bot.answer();
    wait(3000);
    expect(bot.request).toMatchObject({ id: 2, time: { grace_ms: 3000, bank_ms: 13_000 } });
    bot.answer();
    wait(0);
    expect(bot.acks).toMatchObject([
      { status: "accepted", elapsed_ms: 5000, bank_consumed_ms: 2000, bank_ms: 13_000 },
      { status: "accepted", elapsed_ms: 3000, bank_consumed_ms: 0, bank_ms: 13_000 },
    ]);
  });

  test("a missed deadline plays tsumogiri and empties the bank, and the late reply is stale", () => {
    const bot = new ScriptedSeat();
    const { wait, referee } = table([bot]);
    wait(17_999);
    expect(bot.acks).toEqual([]);
    wait(1);
    for (let repeat = 0; repeat < 3; repeat++) bot.link?.submit(1, HORA);
    wait(0);
    const action = { type: "dahai", pai: "E", tsumogiri: true };
    expect(bot.acks[0]).toMatchObject({ status: "defaulted", action, bank_consumed_ms: 15_000, bank_ms: 0 });
    expect(bot.acks.slice(1)).toMatchObject(Array(3).fill({ request_id: 1, status: "stale" }));
    expect(bot.request).toMatchObject({ id: 2, time: { bank_ms: 0 } });
    expect(referee.ledger.filter(({ status }) => status === "stale")).toHaveLength(1);
  });

  test("a seat without a clock is waited for", () => {
    const slow = new ScriptedSeat(null);
    const { wait, clock } = table([slow]);
    wait(3_600_000);
    expect([slow.request?.time, slow.acks, clock.pending]).toEqual([null, [], 0]);
  });

  test("a pause is not charged, and holds back what follows an answer", () => {
    const bot = new ScriptedSeat();
    const { wait, referee } = table([bot]);
    wait(1000);
    referee.pause();
    wait(60_000);
    bot.answer();
    wait(0);
    expect(bot.acks).toMatchObject([{ status: "accepted", elapsed_ms: 1000 }]);
    expect(bot.events.at(-1)?.type).toBe("tsumo");
    referee.run();
    expect(bot.events.at(-1)?.type).toBe("dahai");
  });

  test("only people are asked to go on, for no bank, and the next round refills it", () => {
    const person = new ScriptedSeat(DEFAULT_CLOCKS.person, true);
    const { wait, referee } = table([person]);
    wait(70_000);
    person.answer(HORA);
    wait(29_999);
    expect(person.request).toMatchObject({
      kind: "next_round",
      actions: [PASS],
      time: { grace_ms: 30_000, bank_ms: 0 },
    });
    wait(1);
    expect(person.request).toMatchObject({ kind: "turn", time: { bank_ms: 60_000 } });
    const goneOn = referee.ledger.filter(({ settled }) => settled?.kind === "next_round");
    expect(goneOn).toMatchObject([{ seat: 0, status: "defaulted", bank_consumed_ms: 0 }]);
  });
});

test("a reply is acknowledged only once it is safe, and before its events", () => {
  const bot = new ScriptedSeat();
  const { journal } = table([bot]);
  const [acknowledge, receive] = [vi.spyOn(bot, "acknowledge"), vi.spyOn(bot, "receive")];
  bot.answer();
  expect(journal.entries).toMatchObject([{ seat: 0, request_id: 1, status: "accepted" }]);
  expect(acknowledge).not.toHaveBeenCalled();
  journal.commit();
  expect(acknowledge.mock.invocationCallOrder[0]).toBeLessThan(receive.mock.invocationCallOrder[0]);
});

test("a claim is answered on a count of the seat's own, and passed when time runs out", () => {
  const caller = new ScriptedSeat();
  const { wait } = table([new DefaultSeat(), new DefaultSeat(), caller]);
  wait(0);
  expect(caller.request).toMatchObject({ id: 1, kind: "claim" });
  wait(18_000);
  expect(caller.acks).toMatchObject([{ status: "defaulted", action: { type: "none" } }]);
});

test("the pace holds a computer's move and every discard, and never a person's own move", () => {
  const person = new ScriptedSeat(null, true);
  const { wait } = table([person], { pace: "normal" });
  person.answer();
  const seenAfter = (ms: number) => {
    wait(ms);
    return person.events.length - 2;
  };
  expect([0, HOLDS.normal.offer - 1, 1, HOLDS.normal.turn - 1, 1].map(seenAfter)).toEqual([1, 1, 2, 2, 3]);
});

test("a new occupant gets the history and the open request, and the old one is no longer heard", () => {
  const [before, after] = [new ScriptedSeat(), new ScriptedSeat(null)];
  const { wait, referee } = table([before]);
  referee.replace(0, after);
  before.answer();
  wait(60_000);
  expect(after.link?.history()).toEqual(before.events);
  expect(after.request).toMatchObject({ id: 1, time: null });
  expect(referee.ledger).toEqual([]);
});

test.each<[string, Decide]>([
  ["throws", () => Promise.reject(new Error("broken"))],
  ["picks an illegal move", () => HORA],
])("an AI that %s has the default played for it", async (_, decide) => {
  const onError = vi.fn();
  const { journal } = table([new StrategySeat(decide, onError)]);
  await vi.waitFor(() => expect(journal.entries).toMatchObject([{ seat: 0, status: "defaulted" }]));
  expect(onError).toHaveBeenCalledOnce();
});

test("the seed and the journal are enough to play the game again, and nothing is asked after its last round", () => {
  const east = { ...rules, length: "east" } as const;
  const person = new ScriptedSeat(DEFAULT_CLOCKS.person, true);
  const onEnd = vi.fn();
  const seats = [person, new DefaultSeat(), new DefaultSeat(), new DefaultSeat()];
  const { game, journal, referee, wait, clock } = refereeFor(east, seededSource("journal", east), seats, { onEnd });
  referee.run();
  while (onEnd.mock.calls.length === 0) wait(70_000);
  expect([person.request, clock.pending]).toEqual([null, 0]);

  const again = new Game(east, seededSource("journal", east));
  for (const { seat, settled } of journal.entries) {
    if (!settled || settled.kind === "next_round") continue;
    if (again.status === "between_rounds") again.deal();
    again.act(seat, settled.action);
  }
  expect(again.events).toEqual(game.events);
});
