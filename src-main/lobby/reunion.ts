import type { Cancel, Clock } from "../match/clock";
import type { Person } from "./person";

/** So that a table is not held for good by someone who has gone home, its host included. */
export const REUNION_WAIT_MS = 5 * 60_000;

/** After a restart, a game waits until its people are back, its host continues, or the first back has waited long. */
export class Reunion {
  private over = false;
  private cancelWait: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly onTimeout: () => void,
  ) {}

  get isAwaited(): boolean {
    return !this.over;
  }

  check(seated: readonly Person[]): void {
    if (this.over || seated.every(({ client }) => client)) this.end();
    else if (seated.some(({ client }) => client)) {
      this.cancelWait ??= this.clock.after(REUNION_WAIT_MS, () => {
        this.end();
        this.onTimeout();
      });
    }
  }

  end(): void {
    this.over = true;
    this.cancelWait?.();
  }
}
