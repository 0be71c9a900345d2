/** A room as its game's journal keeps it. It holds no token and no key. */
import type { AiType } from "../../src-shared/protocol/client";
import type { Total } from "../../src-shared/protocol/server";
import type { AddAi } from "../seats/kinds";
import type { Person } from "./person";
import { type Player, isPerson } from "./player";
import type { RoomSettings } from "./room-settings";
import type { Identity } from "./sessions";

export interface SavedComputer {
  id: string;
  name: string;
  standsIn: boolean;
  type: AiType;
  recipe?: AddAi;
}

export interface SavedRoom {
  code: string;
  hostId: string;
  settings: RoomSettings;
  totals: Total[];
  /** By seat. */
  players: (Identity | SavedComputer)[];
  spectators: Identity[];
}

type LiveRoom = Pick<SavedRoom, "code" | "hostId" | "settings" | "totals"> & {
  players: readonly Player[];
  spectators: readonly Person[];
};

function savedPlayer(player: Player): Identity | SavedComputer {
  if (isPerson(player)) return { id: player.id, name: player.name };
  const { id, name, standsIn, ai } = player;
  return { id, name, standsIn, type: ai.type, recipe: ai.recipe };
}

export function savedRoom({ code, hostId, settings, totals, players, spectators }: LiveRoom): SavedRoom {
  return { code, hostId, settings, totals, players: players.map(savedPlayer), spectators: spectators.map(savedPlayer) };
}
