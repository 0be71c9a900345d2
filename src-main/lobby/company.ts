/** Who a member is to the room's chat, and what the room offers a computer player that talks. */
import { errorMessage } from "../../src-shared/protocol/server";
import type { Speaker, TableChat } from "../chat/table-chat";
import type { Company } from "../seats/kinds";
import type { Person } from "./person";
import { type Computer, type Player, memberOf } from "./player";

interface TalkingRoom {
  readonly code: string;
  readonly players: readonly Player[];
  readonly people: readonly Person[];
  readonly chat: TableChat;
}

export function speakerOf(player: Player, { players }: TalkingRoom): Speaker {
  const { id, name, is_ai } = memberOf(player);
  return { player_id: id, name, is_ai, seat: players.includes(player) ? players.indexOf(player) : null };
}

export function companyOf(computer: Computer, room: TalkingRoom, ownerId: string): Company {
  return {
    code: room.code,
    id: computer.id,
    name: computer.name,
    players: () => room.players.map((player) => memberOf(player)),
    listen: (hook) => room.chat.listen(hook),
    say: (talk) => room.chat.say(speakerOf(computer, room), talk),
    tellOwner(notice): boolean {
      const owner = room.people.find(({ id, client }) => id === ownerId && client);
      owner?.send({ ...errorMessage(notice), type: "notice" });
      return owner !== undefined;
    },
  };
}
