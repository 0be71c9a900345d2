/** A full host still lets a player back to their running game. */
import type { WebSocket } from "ws";
import { clientMessageSchema } from "../../src-shared/protocol/client";
import { readFrame } from "../ai-service/frame";
import { isPerson } from "../lobby/player";
import type { Rooms } from "../lobby/rooms";
import { dismissAsFull } from "./limits";

const HELLO_WAIT_MS = 2000;

function absentPlayers(rooms: Rooms): string[] {
  const seated = rooms.all.flatMap(({ status, players }) => (status === "playing" ? players : []));
  return seated.flatMap((player) => (isPerson(player) && !player.client ? player.id : []));
}

/** Calls `letIn` if the socket's first frame is the hello of someone whom a game is missing. Any other is dismissed. */
export function admitIfReturning(socket: WebSocket, rooms: Rooms, letIn: () => void): void {
  const absent = absentPlayers(rooms);
  const impatience = setTimeout(() => dismissAsFull(socket), absent.length > 0 ? HELLO_WAIT_MS : 0);
  socket.once("close", () => clearTimeout(impatience));
  socket.once("message", (data, isBinary) => {
    clearTimeout(impatience);
    const hello = readFrame(data, clientMessageSchema);
    const known = hello?.type === "hello" && hello.token ? rooms.services.sessions.find(hello.token) : undefined;
    if (known && absent.includes(known.id) && socket.readyState === socket.OPEN) {
      letIn();
      // For the listener that has only now been added.
      socket.emit("message", data, isBinary);
    } else dismissAsFull(socket);
  });
}
