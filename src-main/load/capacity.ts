import { EventEmitter, once, setMaxListeners } from "node:events";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { Load, ServerStatus } from "../../src-shared/protocol/server";

/** Whether new work may start. Nothing that belongs to a running game ever asks. */
export class Capacity {
  /** Emits `change` when `status` has changed. */
  readonly events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  private load: Load = "normal";
  private games = 0;
  private announced: ServerStatus = { load: "normal", accepting_games: true };

  constructor(
    private readonly maxGames: number,
    /** As much is waiting for a failed disk as memory should hold. */
    private readonly isBacklogged: () => boolean,
  ) {}

  get runningGames(): number {
    return this.games;
  }

  get accepting(): boolean {
    return this.load !== "overloaded" && this.games < this.maxGames && !this.isBacklogged();
  }

  get status(): ServerStatus {
    return { load: this.load, accepting_games: this.accepting };
  }

  /** Throws the `busy` refusal unless a new room or game may start. */
  admit(): void {
    if (!this.accepting) throw new Refusal("limits.busy", undefined, "busy");
  }

  /** Counts a game as running until the returned function is first called. */
  countGame(): () => void {
    let counted = true;
    this.games++;
    this.announce();
    return () => {
      if (counted) this.games--;
      counted = false;
      this.announce();
    };
  }

  /** Background work awaits this before each of its units, which is how it yields to live games. */
  async whenCalm(signal?: AbortSignal): Promise<void> {
    // Every worker of a run waits on the same signal.
    if (signal) setMaxListeners(0, signal);
    while (this.load !== "normal") await once(this.events, "change", { signal });
  }

  setLoad(load: Load): void {
    this.load = load;
    this.announce();
  }

  private announce(): void {
    const { status, announced } = this;
    if (status.load === announced.load && status.accepting_games === announced.accepting_games) return;
    this.announced = status;
    this.events.emit("change");
  }
}
