/** The referee against a model of the protocol's clock and binding rules, with a bot whose every move is legal. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { readMessage } from "../../src-main/bots/dialects/read-message";
import { seededSource } from "../../src-main/engine/seeded-source";
import type { SeatRequest } from "../../src-main/match/seat";
import { DefaultSeat } from "../../src-main/seats/default-seat";
import { attemptOf } from "../../src-shared/protocol/mjai-action";
import { PRESETS } from "../../src-shared/rules/presets";
import type { GameEvent } from "../../src-shared/table/events";
import { ScriptedSeat, refereeFor } from "../match/scripted";

const [GRACE, BANK] = [3000, 15_000];
const rules = { ...PRESETS.tenhou, length: "east" } as const;

/** How the bot treats one request. It answers them in order, and only a reply with an id is ever left out or repeated. */
const habit = fc.record({
  // Never a whole second, so that no reply falls on the very moment of a deadline.
  thinks: fc.oneof(
    fc.constant(0),
    fc.integer({ min: 0, max: 25 }).map((seconds) => seconds * 1000 + 1),
  ),
  sendsId: fc.boolean(),
  repeats: fc.integer({ min: 0, max: 2 }),
  skips: fc.integer({ min: 0, max: 9 }).map((roll) => roll === 0),
  pick: fc.nat(),
});

class Model {
  readonly acks: object[] = [];
  private bank = BANK;
  private open: { id: number; at: number } | null = null;
  private owed: number[] = [];

  get deadline(): number {
    return this.open ? this.open.at + GRACE + this.bank : Number.POSITIVE_INFINITY;
  }

  told(events: readonly GameEvent[], request: SeatRequest | null, now: number): void {
    if (events.some(({ type }) => type === "start_kyoku")) this.bank = BANK;
    if (!request) return;
    expect([this.open, request.time]).toEqual([null, { grace_ms: GRACE, bank_ms: this.bank }]);
    this.open = { id: request.id, at: now };
  }

  expire(): void {
    if (this.open) this.owed.push(this.open.id);
    this.settle("defaulted", this.deadline);
  }

  /** Gives the request that the reply counts for. */
  hear(sentId: number | undefined, now: number): number | undefined {
    const id = sentId ?? this.owed.at(0) ?? this.open?.id;
    this.owed = this.owed.filter((owed) => id === undefined || owed > id);
    if (id === this.open?.id) this.settle("accepted", now);
    else this.acks.push({ request_id: id, status: "stale", bank_consumed_ms: 0 });
    return id;
  }

  private settle(status: string, now: number): void {
    if (!this.open) return;
    const elapsed_ms = now - this.open.at;
    const bank_consumed_ms = Math.max(0, elapsed_ms - GRACE);
    this.bank -= bank_consumed_ms;
    this.acks.push({ request_id: this.open.id, status, elapsed_ms, bank_consumed_ms, bank_ms: this.bank });
    this.open = null;
  }
}

test("a bot whose replies are all legal for the request they answer never gets a chombo, however late they are", () => {
  const seen = new Set<string>();
  const property = fc.property(fc.string(), fc.array(habit, { minLength: 60, maxLength: 60 }), (seed, habits) => {
    const model = new Model();
    const inbox: SeatRequest[] = [];
    const bot = new (class extends ScriptedSeat {
      override receive(events: readonly GameEvent[], request: SeatRequest | null) {
        model.told(events, request, clock.now());
        if (request) inbox.push(request);
      }
    })();
    const seats = [bot, new DefaultSeat(), new DefaultSeat(), new DefaultSeat()];
    const { game, clock, referee, wait } = refereeFor(rules, seededSource(seed, rules), seats);
    const passTime = (until: number) => {
      while (model.deadline <= until) {
        const ms = model.deadline - clock.now();
        model.expire();
        wait(ms);
      }
      wait(until - clock.now());
    };
    referee.run();
    wait(0);

    let hasSkipped = false;
    for (const { thinks, sendsId, repeats, skips, pick } of habits) {
      if (inbox.length === 0) passTime(Math.min(model.deadline, clock.now() + GRACE + BANK));
      const request = inbox.shift();
      passTime(clock.now() + thinks);
      if (!request || game.status === "finished") break;
      // After a skip, only an id can say which request a reply is for.
      const request_id: number | undefined = sendsId || hasSkipped ? request.id : undefined;
      hasSkipped = skips;
      const text = JSON.stringify({ ...attemptOf(request.actions[pick % request.actions.length], 0), request_id });
      for (let copies = skips ? 0 : 1 + (request_id ? repeats : 0); copies > 0; copies--) {
        expect(model.hear(request_id, clock.now())).toBe(request.id);
        bot.link?.answer(readMessage(text));
      }
      wait(0);
    }

    expect(bot.acks).toMatchObject(model.acks);
    expect(game.events.filter((event) => event.type === "ryukyoku" && event.reason === "chombo")).toEqual([]);
    for (const { status } of bot.acks) seen.add(status);
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
  expect([...seen].sort()).toEqual(["accepted", "defaulted", "stale"]);
});

test("a late reply that a newer one has overtaken is still told how late it was", () => {
  const bot = new ScriptedSeat();
  const seats = [bot, new DefaultSeat(), new DefaultSeat(), new DefaultSeat()];
  const { referee, wait } = refereeFor(rules, seededSource("late", rules), seats);
  referee.run();
  for (const ms of [GRACE + BANK, GRACE, 500]) wait(ms);
  for (const request_id of [2, 1]) bot.link?.answer(readMessage(JSON.stringify({ type: "none", request_id })));
  wait(0);
  expect(bot.acks.at(-1)).toMatchObject({ elapsed_ms: 21_500, reason: "The reply answers request 1 and not 3." });
});

test("a message with no request open and none owed is dropped", () => {
  const [dealer, bot] = [new ScriptedSeat(), new ScriptedSeat()];
  const { referee, wait } = refereeFor(rules, seededSource("quiet", rules), [
    dealer,
    bot,
    new DefaultSeat(),
    new DefaultSeat(),
  ]);
  referee.run();
  for (const text of ["{", '{"type":"none"}', '{"type":"none","request_id":7}']) bot.link?.answer(readMessage(text));
  wait(0);
  expect([bot.acks, referee.ledger]).toEqual([[], []]);
});
