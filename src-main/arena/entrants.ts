/** Who can sit in an arena. A new kind of seat needs only to be known to `entrantNamed`. */
import { createHash } from "node:crypto";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { Seat } from "../match/seat";
import { DefaultSeat } from "../seats/default-seat";
import { type Decide, StrategySeat } from "../seats/strategy-seat";
import { decide } from "../strategy/decide";
import type { Level } from "../strategy/options";

export interface Sitting {
  /** For any chance that the player uses. It differs from seat to seat, and gives nothing away about the walls. */
  seed: string;
  /** Ends the run. A default played for a broken player would be counted as that player's move. */
  fail(error: unknown): void;
}

/** Makes a player's seat for one game. Nothing may be started before it is called. */
export type Entrant = (sitting: Sitting) => Seat;

function ruleBased(level: Level): Entrant {
  return ({ fail }) => new StrategySeat((view) => decide(view, { level }), fail);
}

function anyLegalMove(seed: string): Decide {
  let decisions = 0;
  return ({ legal_actions }) => {
    const roll = createHash("sha256").update(`${seed}:${decisions++}`).digest().readUInt32LE();
    return legal_actions[roll % legal_actions.length];
  };
}

const BUILT_IN = new Map<string, Entrant>([
  ["rule-based", ruleBased("strong")],
  ["rule-based:normal", ruleBased("normal")],
  ["rule-based:easy", ruleBased("easy")],
  ["default", (): Seat => new DefaultSeat()],
  ["random", ({ seed, fail }): Seat => new StrategySeat(anyLegalMove(seed), fail)],
]);

export const BUILT_IN_NAMES = [...BUILT_IN.keys()];

export function entrantNamed(name: string): Entrant {
  const entrant = BUILT_IN.get(name);
  if (!entrant) throw new Refusal("arena.refusals.unknownSeat", { name, known: BUILT_IN_NAMES.join(", ") });
  return entrant;
}
