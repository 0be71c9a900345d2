import type { Clock } from "../match/clock";
import type { Room } from "./room";
import type { Rooms } from "./rooms";

export interface Patience {
  roomMs: number;
  /** For a room whose game is waiting for its people. */
  gameMs: number;
}

/** Each call of the result empties the rooms that nobody has come back to. A game is then played out and saved. */
export function abandonedRoomSweep(rooms: Rooms, clock: Clock, { roomMs, gameMs }: Patience): () => void {
  const emptySince = new WeakMap<Room, number>();
  return () => {
    for (const room of rooms.all) {
      const { people, status } = room;
      const since = people.some(({ client }) => client) ? undefined : emptySince.get(room) ?? clock.now();
      if (since === undefined) emptySince.delete(room);
      else if (clock.now() - since < (status === "playing" ? gameMs : roomMs)) emptySince.set(room, since);
      else for (const person of people) rooms.leave(person);
    }
  };
}
