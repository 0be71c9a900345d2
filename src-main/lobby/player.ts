import type { Member } from "../../src-shared/protocol/server";
import type { Ai } from "../seats/kinds";
import { Person } from "./person";
import type { Place } from "./place";

export interface Computer {
  id: string;
  name: string;
  ai: Ai;
  /** It plays on for a person who left, under their id and name, and goes when that game is put away. */
  standsIn: boolean;
}

export type Player = Person | Computer;

export const isPerson = (player: Player): player is Person => player instanceof Person;

/** `place` is a person's, in a game. */
export function memberOf(player: Player, place?: Place): Member {
  const { id, name } = player;
  if (!isPerson(player))
    return {
      id,
      name: player.name,
      is_ai: true,
      ai_type: player.ai.type,
      level: player.ai.level,
      ...(player.standsIn && { left: true }),
      connected: player.ai.isConnected?.() ?? true,
    };
  return {
    id,
    name: name ?? "",
    is_ai: false,
    ai_type: place?.cover?.type ?? null,
    connected: player.client !== null,
    ...(place?.coach && { coached: true }),
  };
}
