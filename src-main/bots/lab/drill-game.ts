import type { Rules } from "../../../src-shared/rules/schema";
import { type Action, defaultAction } from "../../../src-shared/table/actions";
import type { Answer } from "../../engine/claims";
import { Game } from "../../engine/game";
import { firstRound } from "../../engine/progress";
import { riggedSource } from "../../engine/rigged-source";
import { standings } from "../../engine/standings";
import type { TileSource } from "../../engine/tile-source";
import { type Drill, rigOf } from "./drill-list";

/** One round for each drill, so that a bot needs one connection for them all. */
export class DrillGame extends Game {
  private dealt = 0;

  constructor(
    rules: Rules,
    private readonly drills: readonly Drill[],
    private readonly onDeal: (drill: Drill) => void,
  ) {
    const source: TileSource = (round, dealer) =>
      riggedSource(rules, rigOf(drills[round], rules.players))(round, dealer);
    // The turns as dealer are counted from below zero, so that the game's usual length cannot end it.
    super({ ...rules, bust: "never" }, source, firstRound(rules), -drills.length);
  }

  override deal(): void {
    const drill = this.drills[this.dealt];
    this.next = { ...firstRound(this.rules), dealer: drill.dealer ?? 0, honba: this.dealt++ };
    this.onDeal(drill);
    super.deal();
  }

  override act(seat: number, answer: Answer): void {
    super.act(seat, answer);
    if (this.status !== "between_rounds" || this.dealt < this.drills.length) return;
    this.next = null;
    this.events.push(standings(this.table, this.rules));
  }

  /** The move of a seat other than the bot's. */
  scripted(seat: number, actions: readonly Action[]): Action {
    const isFeeder = seat === this.rules.players - 1;
    const wanted = seat === 1 ? ["hora"] : (isFeeder && this.drills[this.dealt - 1].feeder?.takes) || [];
    return actions.find(({ type }) => wanted.includes(type)) ?? defaultAction(actions);
  }
}
