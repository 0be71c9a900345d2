import type { ClockSettings } from "../../src-shared/protocol/client";
import type { Cancel, Clock } from "../match/clock";
import type { Referee } from "../match/referee";
import { HumanSeat } from "../seats/human-seat";
import type { Ai } from "../seats/kinds";
import type { Coach } from "./coach";
import type { Person } from "./person";

export const COVER_AFTER_MS = 10_000;

/** A person's place in a running game, which an AI covers while they are away. */
export class Place {
  readonly human: HumanSeat;
  cover: Ai | null = null;
  /** From their first question to the end of the game, so that everyone can see who has had help. */
  coach: Coach | null = null;
  private cancelCountdown: Cancel | null = null;

  constructor(
    readonly seat: number,
    person: Person,
    clock: ClockSettings | null,
    refresh: () => void,
  ) {
    this.human = new HumanSeat(clock, { refresh, send: (ack) => person.send(ack) });
  }

  countDown(clock: Clock, referee: Referee, cover: Ai, onCovered: () => void): void {
    if (this.cover) return;
    this.cancelCountdown ??= clock.after(COVER_AFTER_MS, () => {
      this.cancelCountdown = null;
      this.cover = cover;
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
