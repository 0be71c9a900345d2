/** The kinds of computer player that `add_ai` can seat. */
import type { Refusal } from "../../src-shared/i18n/refusal";
import type { RoomLine, Talk } from "../../src-shared/protocol/chat";
import type { AiLevel, AiType, CheckedMessage, Cover } from "../../src-shared/protocol/client";
import type { LlmLog } from "../../src-shared/protocol/llm";
import type { Member } from "../../src-shared/protocol/server";
import type { Rules } from "../../src-shared/rules/schema";
import type { Cancel } from "../match/clock";
import type { Seat } from "../match/seat";
import type { GameHeader } from "../replays/journal-store";
import { DefaultSeat } from "./default-seat";
import { type Decide, StrategySeat } from "./strategy-seat";

export type AddAi = Extract<CheckedMessage, { type: "add_ai" }>;

/** The room, as a computer player that talks knows it. `id` and `name` are that player's own. */
export interface Company {
  code: string;
  id: string;
  name: string;
  players(): Member[];
  listen(hook: (line: RoomLine) => void): Cancel;
  say(talk: Talk): void;
  /** False if the owner is not there to be told. */
  tellOwner(notice: Refusal): boolean;
}

/** A computer player for as long as it stays in its room. */
export interface Ai {
  type: AiType;
  level?: AiLevel;
  /** Without one, the room gives it a name. */
  name?: string;
  /** The message that seats it again after a restart. It goes to disk. Without one, it resumes as rule-based. */
  recipe?: AddAi;
  /** Called for each game. One that only covers for a person is given no header. */
  newSeat(header?: GameHeader): Seat;
  /** Throws a `Refusal` for rules that it cannot play under. */
  requireRules?(rules: Rules): void;
  isConnected?(): boolean;
  /** It has been given a place in a room. */
  enter?(company: Company): void;
  /** It has been removed, or its room has closed. */
  dismiss?(): void;
  /** For the record of its latest game. */
  conversation?(): LlmLog | null;
}

export interface SeatKind {
  ownerOnly: boolean;
  /** Throws a `Refusal` if the message does not describe a player that can be seated. */
  create(message: AddAi): Ai | Promise<Ai>;
  /** Stands in for `create` after a restart, where a recipe lacks something that `create` would ask for. */
  resume?(recipe: AddAi): Ai;
}

/** These are ready at once, so they can take over a seat in the middle of a game. */
type BuiltInKinds = Record<Cover, Omit<SeatKind, "create"> & { create(message: AddAi): Ai }>;

export type SeatKinds = Record<Exclude<AiType, Cover>, SeatKind> & BuiltInKinds;

export const DEFAULT_AI: Ai = {
  type: "dummy",
  recipe: { type: "add_ai", ai_type: "dummy" },
  newSeat: () => new DefaultSeat(),
};

export function builtInKinds(decideAt: (level: AiLevel) => Decide, onError: (error: unknown) => void): BuiltInKinds {
  const ruleBased = ({ level = "strong" }: AddAi): Ai => ({
    type: "rule_based",
    level,
    recipe: { type: "add_ai", ai_type: "rule_based", level },
    newSeat: () => new StrategySeat(decideAt(level), onError),
  });
  return {
    dummy: { ownerOnly: false, create: () => DEFAULT_AI },
    rule_based: { ownerOnly: false, create: ruleBased },
  };
}
