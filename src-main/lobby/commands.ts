/** What each client message does after `hello`, and who may send it when. */
import { Refusal } from "../../src-shared/i18n/refusal";
import type { CheckedMessage } from "../../src-shared/protocol/client";
import { type Lobby, errorMessage } from "../../src-shared/protocol/server";
import { speakerOf } from "./company";
import type { Person } from "./person";
import { playFromHere } from "./play-from-here";
import { isPerson } from "./player";
import type { Room } from "./room";
import type { Rooms } from "./rooms";

export type Command = Exclude<CheckedMessage, { type: "hello" }>;

export interface Sender {
  person: Person;
  isOwner: boolean;
  rooms: Rooms;
}

const WRONG_STATUS = { waiting: "host.alreadyStarted", playing: "host.noGame", finished: "host.notFinished" } as const;

function asMember({ person, rooms }: Sender, status?: Lobby["status"]): Room {
  const room = rooms.roomOf(person);
  if (!room) throw new Refusal("host.notInLobby");
  if (status && room.status !== status) throw new Refusal(WRONG_STATUS[status]);
  return room;
}

function asHost(sender: Sender, status: Lobby["status"]): Room {
  if (asMember(sender).hostId !== sender.person.id) throw new Refusal("host.onlyHost");
  return asMember(sender, status);
}

type Commands = { [Type in Command["type"]]: Extract<Command, { type: Type }> };
type Handlers = { [Type in keyof Commands]: (sender: Sender, command: Commands[Type]) => void | Promise<void> };

const HANDLERS: Handlers = {
  ping: ({ person }) => person.send({ type: "pong" }),
  create_lobby: ({ rooms, person }, { name }) => void rooms.create(person, name),
  play_from_here: playFromHere,
  join_lobby: ({ rooms, person }, { name, code, watch }) => rooms.join(person, name, code, watch),
  leave_lobby(sender): void {
    asMember(sender);
    sender.rooms.leave(sender.person);
  },
  async add_ai(sender, command): Promise<void> {
    asHost(sender, "waiting").requireFreeSeat();
    const kind = sender.rooms.services.seatKinds[command.ai_type];
    if (kind.ownerOnly && !sender.isOwner) throw new Refusal("host.onlyOwner");
    const ai = await kind.create(command);
    // The room may have moved on meanwhile.
    asHost(sender, "waiting").addAi(ai);
  },
  remove_player(sender, { player_id }): void {
    const room = asHost(sender, "waiting");
    const player = room.find(player_id);
    if (player === sender.person) throw new Refusal("host.removeSelf");
    if (isPerson(player)) {
      player.send(errorMessage(new Refusal("host.removed")));
      sender.rooms.leave(player);
    } else room.remove(player);
  },
  set_options: (sender, command) => asHost(sender, "waiting").setOptions(command),
  stand: (sender) => asMember(sender, "waiting").stand(sender.person),
  sit: (sender) => asMember(sender, "waiting").seat(sender.person),
  move_player: (sender, { player_id, seat }) => asHost(sender, "waiting").move(player_id, seat),
  start_game: (sender) => asHost(sender, "waiting").start(),
  action: (sender, { request_id, action }) => asMember(sender, "playing").game?.act(sender.person, request_id, action),
  ask_coach: (sender) => asMember(sender, "playing").game?.askCoach(sender.person),
  let_back: (sender, { player_id }) => asHost(sender, "playing").letBack(player_id),
  pause_game: (sender) => asHost(sender, "playing").pause(),
  continue_game(sender): void {
    const room = asMember(sender, "playing");
    // A host who paused and then lost their connection must not hold the table for good.
    const isHostless = room.game?.paused && room.people.every(({ id, client }) => id !== room.hostId || !client);
    (isHostless ? room : asHost(sender, "playing")).continueGame();
  },
  return_to_lobby: (sender) => asHost(sender, "finished").returnToLobby(),
  chat(sender, talk): void {
    const room = asMember(sender);
    room.chat.say(speakerOf(sender.person, room), talk);
  },
};

/** Throws a `Refusal`, and changes nothing, if the command is not allowed. */
export function runCommand<Type extends keyof Commands>(
  sender: Sender,
  command: Commands[Type] & { type: Type },
): void | Promise<void> {
  return HANDLERS[command.type](sender, command);
}
