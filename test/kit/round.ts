/** A rigged round, played by naming moves: "dahai 3p", "pon 55m", "ankan 1111z", "kakan 0p", "reach", "hora". */
import { Game } from "../../src-main/engine/game";
import { firstRound } from "../../src-main/engine/progress";
import type { PresetName } from "../../src-shared/rules/presets";
import { resolveRules } from "../../src-shared/rules/resolve";
import type { Rules } from "../../src-shared/rules/schema";
import { type Action, defaultAction } from "../../src-shared/table/actions";
import type { Hora, RoundStart } from "../../src-shared/table/events";
import { formatTiles } from "../../src-shared/tiles/notation";
import { type Rig, riggedSource } from "./rigged";

export interface Setting extends Rig {
  preset?: PresetName;
  rules?: Partial<Rules>;
  start?: Partial<RoundStart>;
}

function nameOf(action: Action): string {
  if (!("pai" in action)) return action.type;
  return `${action.type} ${formatTiles(action.type === "dahai" || action.type === "kakan" ? [action.pai] : action.consumed)}`;
}

export class RiggedRound extends Game {
  /** What the seat may do now. */
  offered(seat: number): string[] {
    return [...new Set(this.asks.find((ask) => ask.seat === seat)?.actions.map(nameOf))];
  }

  /** Everyone discards what they draw and passes, until the condition holds. */
  until(holds: (round: this) => boolean): this {
    while (!holds(this)) {
      if (this.status !== "playing") throw new Error("The round ended first");
      this.act(this.asks[0].seat, defaultAction(this.asks[0].actions));
    }
    return this;
  }

  untilTurn(seat: number): this {
    return this.until(({ asks }) => asks[0]?.kind === "turn" && asks[0].seat === seat);
  }

  toEnd(): this {
    return this.until(({ status }) => status !== "playing");
  }

  /** The seats make each move at their first chance. Any other seat that is asked about the same tile passes. */
  play(seats: number | number[], ...moves: string[]): this {
    const movers = [seats].flat();
    for (const move of moves) {
      this.until(() => movers.every((seat) => this.offered(seat).includes(move)));
      for (const { seat, actions } of this.asks) {
        const chosen = movers.includes(seat) && actions.findLast((action) => nameOf(action) === move);
        this.act(seat, chosen || defaultAction(actions));
      }
    }
    return this;
  }

  get wins(): Hora[] {
    return this.table.results.filter((result) => result.type === "hora");
  }

  get yaku(): string[] {
    return this.wins[0].score.yaku.map(({ id }) => id);
  }
}

export function deal({ preset = "tenhou", rules: overrides, start, ...rig }: Setting): RiggedRound {
  const rules = resolveRules(preset, overrides);
  const round = new RiggedRound(rules, riggedSource(rules, rig), { ...firstRound(rules), ...start });
  round.deal();
  return round;
}
