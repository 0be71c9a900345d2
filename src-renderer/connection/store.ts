import { create } from "zustand";
import type { GameView, Load, Lobby, Notice, StateMessage } from "../../src-shared/protocol/server";
import { PRESETS } from "../../src-shared/rules/presets";
import type { Rules } from "../../src-shared/rules/schema";
import type { GameEvent } from "../../src-shared/table/events";

export type LinkStatus = "connecting" | "open" | "lost" | "full" | "replaced";

export interface Connection {
  link: LinkStatus;
  /** The host has said where this person is. It stays true while the link is down, so the screen stays too. */
  ready: boolean;
  playerId: string | null;
  isOwner: boolean;
  load: Load;
  acceptingGames: boolean;
  /** What is wrong with the host itself, for the owner. */
  warnings: Notice[];
  lobby: Lobby | null;
  /** The room's rules in full. */
  rules: Rules;
  game: GameView | null;
  /** What led to `game`. */
  events: GameEvent[];
  /** When `game` arrived, by `performance.now()`. */
  receivedAt: number;
  /** The request whose answer is on its way. */
  answered: number | null;
}

/** More events than one move can cause are a catching up, whose calls and sounds are old. */
const MOST_NEWS = 10;

export const useConnection = create<Connection>(() => ({
  link: "connecting",
  ready: false,
  playerId: null,
  isOwner: false,
  load: "normal",
  acceptingGames: true,
  warnings: [],
  lobby: null,
  rules: PRESETS.tenhou,
  game: null,
  events: [],
  receivedAt: 0,
  answered: null,
}));

export const useIsHost = (): boolean => useConnection(({ lobby, playerId }) => lobby?.host_id === playerId);

/** Every message repeats the room. Keeping the old objects while it is unchanged spares all that depends on them. */
function roomChange(before: Lobby | null, lobby: Lobby | null): Partial<Connection> {
  if (JSON.stringify(before) === JSON.stringify(lobby)) return {};
  if (!lobby) return { lobby };
  const { preset, rules, length } = lobby.options;
  return { lobby, rules: { ...PRESETS[preset], ...rules, length } };
}

export function receiveState({ lobby, game, events }: StateMessage): void {
  useConnection.setState((before) => ({
    ...roomChange(before.lobby, lobby),
    ready: true,
    game,
    events: events.length > MOST_NEWS ? [] : events,
    receivedAt: performance.now(),
    answered: game?.request?.request_id === before.answered ? before.answered : null,
  }));
}
