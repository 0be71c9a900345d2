import { randomBytes } from "node:crypto";
import { Refusal } from "../../src-shared/i18n/refusal";
import { translate } from "../../src-shared/i18n/translate";
import type { Lobby, Total } from "../../src-shared/protocol/server";
import type { TableState } from "../../src-shared/table/state";
import { TableChat } from "../chat/table-chat";
import type { Branch } from "../replays/branch/branch";
import type { SavedGame } from "../replays/journal-store";
import type { Ai } from "../seats/kinds";
import { companyOf } from "./company";
import { Encore } from "./encore";
import type { Person } from "./person";
import { type Player, isPerson, memberOf } from "./player";
import { RoomGame, type Venue } from "./room-game";
import { DEFAULT_SETTINGS, type RoomSettings, type SetOptions, changeSettings } from "./room-settings";
import type { SavedRoom } from "./saved-room";
import { drawSeats } from "./seating";
import type { Services } from "./services";
import { withGame } from "./totals";

/** Each of them is sent the whole table at every move. */
export const MAX_SPECTATORS = 32;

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
  totals: Total[] = [];
  private readonly encore: Encore;
  readonly chat: TableChat;

  constructor(
    readonly code: string,
    public hostId: string,
    private readonly services: Services,
    /** Nobody is left and no game is running. */
    private readonly onDeserted: () => void,
  ) {
    this.chat = new TableChat(services.clock, () => this.people);
    this.encore = new Encore(services.clock, () => this.playAgain());
  }

  get status(): Lobby["status"] {
    if (!this.game) return "waiting";
    return this.game.finished ? "finished" : "playing";
  }

  get people(): Person[] {
    return [...this.players.filter(isPerson), ...this.spectators];
  }

  get cover(): Ai {
    const { cover } = this.settings.options;
    return this.services.seatKinds[cover].create({ type: "add_ai", ai_type: cover });
  }

  requireStandingRoom(): void {
    if (this.spectators.length >= MAX_SPECTATORS) throw new Refusal("night.refusals.tooManySpectators");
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

  /** Lets a newcomer watch. */
  admit(person: Person): void {
    // A game that everyone has left is still played out, and has no host meanwhile.
    if (this.people.length === 0) this.hostId = person.id;
    this.spectators.push(person);
    this.refresh();
  }

  /** Swaps a player with whoever has the seat. */
  move(id: string, seat: number): void {
    const from = this.players.indexOf(this.find(id));
    if (from < 0 || seat >= this.players.length) throw new Refusal("night.refusals.noSuchSeat");
    [this.players[from], this.players[seat]] = [this.players[seat], this.players[from]];
    this.showAll();
  }

  /** Gives a spectator who left this game their own seat again. Any other would show them a second hand. */
  letBack(id: string): void {
    const seat = this.players.findIndex((player) => player.id === id);
    const person = this.spectators.find((spectator) => spectator.id === id);
    if (!person || seat < 0) throw new Refusal("night.refusals.didNotLeave");
    this.spectators = this.spectators.filter((other) => other !== person);
    this.players[seat] = person;
    this.game?.handBack(person, seat);
    this.refresh();
  }

  stand(person: Person): void {
    if (!this.players.includes(person)) throw new Refusal("host.notSeated");
    this.players = this.players.filter((other) => other !== person);
    this.spectators.push(person);
    this.showAll();
  }

  addAi(ai: Ai): void {
    this.requireFreeSeat();
    ai.requireRules?.(this.settings.rules);
    const { name } = ai;
    const names = name
      ? AI_NAMES.map((_, nth) => (nth > 0 ? `${name} ${nth + 1}` : name))
      : AI_NAMES.map((key) => translate(key));
    const [unused] = names.filter((name) => !this.players.some((player) => player.name === name));
    const computer = { id: `ai-${randomBytes(4).toString("hex")}`, name: unused, ai, standsIn: false };
    this.players.push(computer);
    this.welcome(computer);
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
      this.players[seat] = { id: player.id, name: player.name ?? "", ai: this.cover, standsIn: true };
      this.game.handOver(player, this.cover);
    } else if (seat >= 0) this.players.splice(seat, 1);
    if (!isPerson(player)) player.ai.dismiss?.();
    const heir = this.people.find(({ client }) => client) ?? this.people.at(0);
    if (player.id === this.hostId && heir) this.hostId = heir.id;
    this.refresh();
  }

  setOptions(message: SetOptions): void {
    this.settings = changeSettings(this.settings, message);
    this.showAll();
  }

  /** With a `branch`, the game goes on from a position of a saved one. */
  start(branch?: Branch): void {
    const { players } = this.settings.rules;
    if (this.players.length !== players)
      throw new Refusal("host.wrongPlayerCount", { players, seated: this.players.length });
    for (const player of this.players) if (!isPerson(player)) player.ai.requireRules?.(this.settings.rules);
    this.services.capacity.admit();
    if (this.settings.options.seating === "random") this.players = drawSeats(this.players);
    this.game = new RoomGame(this, this.services, undefined, branch);
    // The deal shows itself to everyone.
    this.game.start();
  }

  restore(saved: SavedGame<SavedRoom>, players: Player[], spectators: Person[]): void {
    this.settings = saved.room.settings;
    this.totals = saved.room.totals;
    this.players = players;
    this.spectators = spectators;
    for (const player of players) this.welcome(player);
    this.game = new RoomGame(this, this.services, saved);
    this.game.start();
  }

  pause(): void {
    if (this.game) this.game.paused = true;
    this.refresh();
  }

  /** Ends a pause, or the wait for those who have not come back since a restart, who are then covered like anyone away. */
  continueGame(): void {
    if (!this.game?.paused && !this.game?.reunion?.isAwaited) throw new Refusal("limits.notWaiting");
    this.game.paused = false;
    this.game.reunion?.end();
    this.refresh();
  }

  tally(final: TableState["final"]): void {
    if (final) this.totals = withGame(this.totals, this.players, final);
  }

  /** Stops the game where it stands, and starts no other. */
  async close(): Promise<void> {
    await this.game?.close();
    this.encore.callOff();
  }

  returnToLobby(): void {
    this.encore.callOff();
    this.game?.talk.stop();
    this.game = null;
    this.players = this.players.filter((player) => isPerson(player) || !player.standsIn);
    this.showAll();
  }

  /** Someone has come or gone, or the game has finished. */
  refresh(): void {
    this.game?.checkPresence();
    if (this.status === "finished") this.encore.check(this.players, this.spectators);
    this.showAll();
    if (this.people.length > 0 || this.status === "playing") return;
    for (const player of this.players) if (!isPerson(player)) player.ai.dismiss?.();
    this.onDeserted();
  }

  show(person: Person): void {
    if (!person.client) return;
    const { game, events } = this.game?.nextStateFor(person) ?? { game: null, events: [] };
    person.send({ type: "state", lobby: this.describe(), game, events });
  }

  showAll(): void {
    for (const person of this.people) this.show(person);
  }

  private welcome(player: Player): void {
    if (!isPerson(player)) player.ai.enter?.(companyOf(player, this, this.services.sessions.ownerId));
  }

  /** A busy host, or a bot that has gone, is tried again after another wait. */
  private playAgain(): void {
    try {
      this.start();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refresh();
    }
  }

  private describe(): Lobby {
    const { options, rules } = this.settings;
    return {
      code: this.code,
      status: this.status,
      host_id: this.hostId,
      options,
      players: this.players.map((player) => memberOf(player, this.game?.placeOf(player))),
      spectators: this.spectators.map((spectator) => memberOf(spectator)),
      min_players: rules.players,
      max_players: rules.players,
      paused: this.game?.paused ?? false,
      restarting: this.encore.isComing,
      totals: this.totals,
      awaiting_return: this.game?.reunion?.isAwaited ?? false,
      ai_available: this.services.aiServices.available,
    };
  }
}
