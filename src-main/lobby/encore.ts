import type { Cancel, Clock } from "../match/clock";
import type { Person } from "./person";
import { type Player, isPerson } from "./player";

/** Long enough to read the last result and the standings. */
export const ENCORE_AFTER_MS = 15_000;

/** An LLM is paid for by the move, so a tab that was left open must not keep one playing without a budget. */
const playsOn = (player: Player): boolean =>
  !isPerson(player) && !player.standsIn && player.ai.recipe?.llm?.token_budget !== null;

/** Starts the next game at a table of bots, for as long as someone watches. */
export class Encore {
  private cancel: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly onDue: () => void,
  ) {}

  get isComing(): boolean {
    return this.cancel !== null;
  }

  /** Call it when the game has finished, and whenever someone comes or goes after that. */
  check(players: readonly Player[], spectators: readonly Person[]): void {
    if (!players.every(playsOn) || !spectators.some(({ client }) => client)) this.callOff();
    else {
      this.cancel ??= this.clock.after(ENCORE_AFTER_MS, () => {
        this.cancel = null;
        this.onDue();
      });
    }
  }

  callOff(): void {
    this.cancel?.();
    this.cancel = null;
  }
}
