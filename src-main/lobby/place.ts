import type { ClockSettings } from "../../src-shared/protocol/client";
import type { Cancel, Clock } from "../match/clock";
import type { Referee } from "../match/referee";
import { HumanSeat } from "../seats/human-seat";
import { type Ai, DEFAULT_AI } from "../seats/kinds";
import type { Person } from "./person";

export const COVER_AFTER_MS = 10_000;

/** A person's place in a running game, which an AI covers while they are away. */
export class Place {
  readonly human: HumanSeat;
  cover: Ai | null = null;
  private cancelCountdown: Cancel | null = null;

  constructor(
    readonly seat: number,
    person: Person,
    clock: ClockSettings | null,
    refresh: () => void,
  ) {
    this.human = new HumanSeat(clock, { refresh, send: (ack) => person.send(ack) });
  }

  countDown(clock: Clock, referee: Referee, onCovered: () => void): void {
    if (this.cover) return;
    this.cancelCountdown ??= clock.after(COVER_AFTER_MS, () => {
      this.cancelCountdown = null;
      this.cover = DEFAULT_AI;
      referee.replace(this.seat, this.cover.newSeat());
      onCovered();
    });
  }

  stopCountdown(): void {
    this.cancelCountdown?.();
    this.cancelCountdown = null;
  }

  takeBack(referee: Referee): void {
    if (!this.cover) return;
    this.cover = null;
    referee.replace(this.seat, this.human);
  }
}
