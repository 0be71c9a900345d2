import { Game } from "../../src-main/engine/game";
import type { TileSource } from "../../src-main/engine/tile-source";
import type { Journal } from "../../src-main/match/journal";
import { Referee, type RefereeOptions } from "../../src-main/match/referee";
import { DEFAULT_CLOCKS, type Seat, type SeatLink, type SeatRequest } from "../../src-main/match/seat";
import type { ClockSettings } from "../../src-shared/protocol/client";
import type { LedgerEntry } from "../../src-shared/protocol/ledger";
import type { Reply } from "../../src-shared/protocol/mjai-action";
import type { ActionAck } from "../../src-shared/protocol/server";
import type { Rules } from "../../src-shared/rules/schema";
import { defaultAction } from "../../src-shared/table/actions";
import type { GameEvent } from "../../src-shared/table/events";
import { FakeClock } from "../kit/clock";

/** A journal that commits when the test says so. */
export class ManualJournal implements Journal {
  readonly entries: LedgerEntry[] = [];
  private readonly waiting: (() => void)[] = [];

  record(entry: LedgerEntry): void {
    this.entries.push(entry);
  }

  whenSafe(callback: () => void): void {
    this.waiting.push(callback);
  }

  /** Goes on until the seats have nothing more to say. */
  commit(): void {
    while (this.waiting.length > 0) this.waiting.shift()?.();
  }
}

/** A seat that keeps what it is sent, and answers when the test does. */
export class ScriptedSeat implements Seat {
  readonly events: GameEvent[] = [];
  readonly acks: ActionAck[] = [];
  request: SeatRequest | null = null;
  link: SeatLink | null = null;

  constructor(
    readonly clock: ClockSettings | null = DEFAULT_CLOCKS.bot,
    readonly isPerson = false,
  ) {}

  sit(link: SeatLink): void {
    this.link = link;
  }

  receive(events: readonly GameEvent[], request: SeatRequest | null): void {
    this.events.push(...events);
    this.request = request;
  }

  acknowledge(ack: ActionAck): void {
    this.acks.push(ack);
    if (ack.request_id === this.request?.id) this.request = null;
  }

  leave(): void {}

  answer(reply?: Reply): void {
    if (!this.request) throw new Error("This seat has not been asked");
    this.link?.submit(this.request.id, reply ?? defaultAction(this.request.actions));
  }
}

/** A referee on a fake clock, ready to run. */
export function refereeFor(rules: Rules, source: TileSource, seats: Seat[], options: Partial<RefereeOptions> = {}) {
  const [game, clock, journal] = [new Game(rules, source), new FakeClock(), new ManualJournal()];
  const referee = new Referee({
    game,
    seats,
    clock,
    journal,
    pace: "instant",
    roundWaitMs: 30_000,
    onEnd() {},
    ...options,
  });
  const wait = (ms: number) => {
    journal.commit();
    clock.advance(ms);
    journal.commit();
  };
  return { game, clock, journal, referee, wait };
}
