/** The kinds of computer player that `add_ai` can seat. */
import type { AiType, CheckedMessage } from "../../src-shared/protocol/client";
import type { Seat } from "../match/seat";
import { DefaultSeat } from "./default-seat";
import { type Decide, StrategySeat } from "./strategy-seat";

export type AddAi = Extract<CheckedMessage, { type: "add_ai" }>;

/** A computer player for as long as it stays in its room. */
export interface Ai {
  type: AiType;
  /** Without one, the room gives it a name. */
  name?: string;
  /** The message that seats it again after a restart. It goes to disk. Without one, it resumes as rule-based. */
  recipe?: AddAi;
  /** Called for each game. */
  newSeat(): Seat;
}

export interface SeatKind {
  ownerOnly: boolean;
  /** Throws a `Refusal` if the message does not describe a player that can be seated. */
  create(message: AddAi): Ai | Promise<Ai>;
}

export type SeatKinds = Record<AiType, SeatKind>;

export const DEFAULT_AI: Ai = {
  type: "dummy",
  recipe: { type: "add_ai", ai_type: "dummy" },
  newSeat: () => new DefaultSeat(),
};

export function builtInKinds(
  decide: Decide,
  onError: (error: unknown) => void,
): Pick<SeatKinds, "dummy" | "rule_based"> {
  const ruleBased: Ai = { type: "rule_based", newSeat: () => new StrategySeat(decide, onError) };
  return {
    dummy: { ownerOnly: false, create: () => DEFAULT_AI },
    rule_based: { ownerOnly: false, create: () => ruleBased },
  };
}
