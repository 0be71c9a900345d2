import { randomBytes } from "node:crypto";
import { Refusal } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import type { Lobby } from "../../src-shared/protocol/server";
import type { SavedGame } from "../replays/journal-store";
import { type Ai, DEFAULT_AI } from "../seats/kinds";
import type { Person } from "./person";
import { type Player, isPerson, memberOf } from "./player";
import { RoomGame, type Venue } from "./room-game";
import { DEFAULT_SETTINGS, type RoomSettings, type SetOptions, changeSettings } from "./room-settings";
import type { SavedRoom } from "./saved-room";
import type { Services } from "./services";

const AI_NAMES = [
  "host.aiNames.plum",
  "host.aiNames.orchid",
  "host.aiNames.bamboo",
  "host.aiNames.chrysanthemum",
] as const;

/** A table and the people around it, from one game to the next. Every change ends by showing itself to them. */
export class Room implements Venue {
  settings: RoomSettings = DEFAULT_SETTINGS;
  players: Player[] = [];
  spectators: Person[] = [];
  game: RoomGame | null = null;

  constructor(
    readonly code: string,
    public hostId: string,
    private readonly services: Services,
    /** Nobody is left and no game is running. */
    private readonly onDeserted: () => void,
  ) {}

  get status(): Lobby["status"] {
    if (!this.game) return "waiting";
    return this.game.finished ? "finished" : "playing";
  }

  get people(): Person[] {
    return [...this.players.filter(isPerson), ...this.spectators];
  }

  requireFreeSeat(): void {
    if (this.game) throw new Refusal("host.alreadyStarted");
    if (this.players.length >= this.settings.rules.players) throw new Refusal("host.full");
  }

  /** Seats a newcomer or a spectator. */
  seat(person: Person): void {
    if (this.players.includes(person)) throw new Refusal("host.alreadySeated");
    this.requireFreeSeat();
    this.spectators = this.spectators.filter((other) => other !== person);
    this.players.push(person);
    this.showAll();
  }

  stand(person: Person): void {
    if (!this.players.includes(person)) throw new Refusal("host.notSeated");
    this.players = this.players.filter((other) => other !== person);
    this.spectators.push(person);
    this.showAll();
  }

  addAi(ai: Ai): void {
    this.requireFreeSeat();
    const names = AI_NAMES.map((key) => translate(key));
    const [unused] = names.filter((name) => !this.players.some((player) => player.name === name));
    this.players.push({ id: `ai-${randomBytes(4).toString("hex")}`, name: ai.name ?? unused, ai, standsIn: false });
    this.showAll();
  }

  find(id: string): Player {
    const player = [...this.players, ...this.spectators].find((member) => member.id === id);
    if (!player) throw new Refusal("host.noSuchPlayer");
    return player;
  }

  remove(player: Player): void {
    const seat = this.players.indexOf(player);
    this.spectators = this.spectators.filter((other) => other !== player);
    if (this.game && seat >= 0 && isPerson(player)) {
      this.players[seat] = { id: player.id, name: player.name ?? "", ai: DEFAULT_AI, standsIn: true };
      this.game.handOver(player, DEFAULT_AI);
    } else if (seat >= 0) this.players.splice(seat, 1);
    const heir = this.people.find(({ client }) => client) ?? this.people.at(0);
    if (player.id === this.hostId && heir) this.hostId = heir.id;
    this.refresh();
  }

  setOptions(message: SetOptions): void {
    this.settings = changeSettings(this.settings, message);
    this.showAll();
  }

  start(): void {
    const { players } = this.settings.rules;
    if (this.players.length !== players)
      throw new Refusal("host.wrongPlayerCount", { players, seated: this.players.length });
    this.services.capacity.admit();
    this.game = new RoomGame(this, this.services);
    // The deal shows itself to everyone.
    this.game.start();
  }

  restore(saved: SavedGame<SavedRoom>, players: Player[], spectators: Person[]): void {
    this.settings = saved.room.settings;
    this.players = players;
    this.spectators = spectators;
    this.game = new RoomGame(this, this.services, saved);
    this.game.start();
  }

  /** Stops waiting for those who have not come back since a restart. They are then covered like anyone away. */
  continueGame(): void {
    if (!this.game?.reunion?.isAwaited) throw new Refusal("limits.notWaiting");
    this.game.reunion.end();
    this.refresh();
  }

  returnToLobby(): void {
    this.game = null;
    this.players = this.players.filter((player) => isPerson(player) || !player.standsIn);
    this.showAll();
  }

  /** Someone has come or gone, or the game has finished. */
  refresh(): void {
    this.game?.checkPresence();
    this.showAll();
    if (this.people.length === 0 && this.status !== "playing") this.onDeserted();
  }

  show(person: Person): void {
    if (!person.client) return;
    const { game, events } = this.game?.nextStateFor(person) ?? { game: null, events: [] };
    person.send({ type: "state", lobby: this.describe(), game, events });
  }

  showAll(): void {
    for (const person of this.people) this.show(person);
  }

  private describe(): Lobby {
    const { options, rules } = this.settings;
    return {
      code: this.code,
      status: this.status,
      host_id: this.hostId,
      options,
      players: this.players.map((player) => memberOf(player, this.game?.coverOf(player))),
      spectators: this.spectators.map((spectator) => memberOf(spectator)),
      min_players: rules.players,
      max_players: rules.players,
      awaiting_return: this.game?.reunion?.isAwaited ?? false,
      ai_available: false,
    };
  }
}
