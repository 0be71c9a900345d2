/** The room's talk. It listens from the page's start, since the history comes before any screen that shows it. */
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { RECENT_CHAT_LINES, type RoomLine } from "../../src-shared/protocol/chat";
import { onMessage } from "../connection/socket";
import { useConnection } from "../connection/store";

interface Chat {
  lines: RoomLine[];
  /** By player id, the line that has just been said. */
  bubbles: Record<string, RoomLine | undefined>;
  /** The id of the last line that was on show in a panel. */
  readUpTo: number;
}

interface Mutes {
  all: boolean;
  players: string[];
}

const SILENCE: Chat = { lines: [], bubbles: {}, readUpTo: 0 };
const BUBBLE_MS = { least: 4000, perCharacter: 40 };

export const useChat = create<Chat>(() => SILENCE);
export const useMutes = create(persist((): Mutes => ({ all: false, players: [] }), { name: "tenbou.mutes" }));

export const toggleMute = (id: string): void =>
  useMutes.setState(({ players }) => ({
    players: players.includes(id) ? players.filter((other) => other !== id) : [...players, id],
  }));

export function useIsHeard(): (line: RoomLine) => boolean {
  const { all, players } = useMutes();
  const me = useConnection((state) => state.playerId);
  return ({ player_id }) => player_id === me || !(all || players.includes(player_id));
}

function hear(line: RoomLine): void {
  const showBubble = (shown: RoomLine | undefined): void =>
    useChat.setState(({ bubbles }) => ({ bubbles: { ...bubbles, [line.player_id]: shown } }));
  useChat.setState(({ lines }) => ({ lines: [...lines, line].slice(-RECENT_CHAT_LINES) }));
  showBubble(line);
  setTimeout(
    () => useChat.getState().bubbles[line.player_id] === line && showBubble(undefined),
    BUBBLE_MS.least + line.text.length * BUBBLE_MS.perCharacter,
  );
}

export function listenToChat(): void {
  useConnection.subscribe(({ lobby }, before) => lobby?.code !== before.lobby?.code && useChat.setState(SILENCE));
  onMessage((message) => {
    if (message.type === "chat") hear(message.line);
    // A host that has restarted counts its lines afresh, and sends any that it has after this.
    else if (message.type === "welcome") useChat.setState(SILENCE);
    else if (message.type === "chat_history")
      useChat.setState({ lines: message.lines, readUpTo: message.lines.at(-1)?.id ?? 0 });
  });
}
