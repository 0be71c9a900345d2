import type { Member } from "../../src-shared/protocol/server";
import type { Ai } from "../seats/kinds";
import { Person } from "./person";

export interface Computer {
  id: string;
  name: string;
  ai: Ai;
  /** It plays on for a person who left, under their id and name, and goes when that game is put away. */
  standsIn: boolean;
}

export type Player = Person | Computer;

export const isPerson = (player: Player): player is Person => player instanceof Person;

/** `cover` is the AI that plays for a person while they are away. */
export function memberOf(player: Player, cover: Ai | null = null): Member {
  const { id, name } = player;
  if (!isPerson(player)) return { id, name: player.name, is_ai: true, ai_type: player.ai.type, connected: true };
  return { id, name: name ?? "", is_ai: false, ai_type: cover?.type ?? null, connected: player.client !== null };
}
