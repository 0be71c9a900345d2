import { randomInt } from "node:crypto";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { SavedGame } from "../replays/journal-store";
import { type Client, Person } from "./person";
import type { Player } from "./player";
import { Room } from "./room";
import type { SavedRoom } from "./saved-room";
import type { Services } from "./services";
import type { Identity } from "./sessions";

/** Without 0, O, 1, I and L, which are misread across a table. */
const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH = 6;

/** Every room of the host, and who is where. A person is remembered while they are connected or in a room. */
export class Rooms {
  private readonly rooms = new Map<string, Room>();
  private readonly people = new Map<string, Person>();
  private readonly whereabouts = new Map<Person, Room>();

  constructor(readonly services: Services) {}

  get all(): Room[] {
    return [...this.rooms.values()];
  }

  roomOf(person: Person): Room | undefined {
    return this.whereabouts.get(person);
  }

  /** The room that this person is the host of, as it is announced. */
  hostedBy(id: string): { code: string; host: string } | undefined {
    const person = this.people.get(id);
    const room = person && this.roomOf(person);
    return room?.hostId === id ? { code: room.code, host: person?.name ?? "" } : undefined;
  }

  personFor({ id, name }: Identity): Person {
    const person = this.people.get(id) ?? new Person(id, name);
    this.people.set(id, person);
    return person;
  }

  connect(identity: Identity, client: Client): Person {
    const person = this.personFor(identity);
    if (person.client !== client) person.client?.displace();
    person.client = client;
    this.announce(person);
    this.roomOf(person)?.chat.catchUp(person);
    return person;
  }

  disconnect(person: Person, client: Client): void {
    if (person.client !== client) return;
    person.client = null;
    this.announce(person);
  }

  create(person: Person, name: string): Room {
    this.services.capacity.admit();
    const code = this.unusedCode();
    const room = new Room(code, person.id, this.services, () => this.rooms.delete(code));
    this.enter(person, name, room);
    this.rooms.set(code, room);
    return room;
  }

  /** Games come oldest first. One that never reached the library may share its code and people with a later one. */
  restore(saved: SavedGame<SavedRoom>, players: Player[], spectators: Person[]): void {
    const { code, hostId } = saved.room;
    const room: Room = new Room(
      code,
      hostId,
      this.services,
      () => this.rooms.get(code) === room && this.rooms.delete(code),
    );
    room.restore(saved, players, spectators);
    this.rooms.set(code, room);
    for (const person of room.people) {
      this.quitRoom(person);
      this.whereabouts.set(person, room);
    }
  }

  join(person: Person, name: string, code: string, watch = false): void {
    const room = this.rooms.get(code);
    if (!room) throw new Refusal("host.noSuchLobby", { code });
    if (room === this.roomOf(person)) room.show(person);
    else this.enter(person, name, room, watch);
  }

  leave(person: Person): void {
    this.quitRoom(person);
    this.announce(person);
  }

  /** Running games stay in the journal. */
  async close(): Promise<void> {
    await Promise.all(this.all.map((room) => room.close()));
  }

  private enter(person: Person, name: string, room: Room, watch = false): void {
    // A stray link must not cost anyone their seat in a game.
    const current = this.roomOf(person);
    if (current?.status === "playing" && current.players.includes(person)) throw new Refusal("host.leaveFirst");
    if (watch) room.requireStandingRoom();
    else room.requireFreeSeat();
    this.services.sessions.rename(person.id, name);
    this.quitRoom(person);
    person.name = name;
    this.whereabouts.set(person, room);
    if (watch) room.admit(person);
    else room.seat(person);
    room.chat.catchUp(person);
  }

  private quitRoom(person: Person): void {
    const room = this.roomOf(person);
    this.whereabouts.delete(person);
    room?.remove(person);
  }

  private announce(person: Person): void {
    const room = this.roomOf(person);
    if (room) room.refresh();
    else if (person.client) person.send({ type: "state", lobby: null, game: null, events: [] });
    else this.people.delete(person.id);
  }

  private unusedCode(): string {
    const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
    return this.rooms.has(code) ? this.unusedCode() : code;
  }
}
