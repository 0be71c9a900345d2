import { randomBytes } from "node:crypto";
import { Refusal } from "../../src-shared/i18n/refusal";
import type { Reply } from "../../src-shared/protocol/mjai-action";
import { type StateMessage, type Total, errorMessage } from "../../src-shared/protocol/server";
import type { GameEvent } from "../../src-shared/table/events";
import type { TableState } from "../../src-shared/table/state";
import { GameTalk } from "../chat/game-talk";
import type { TableChat } from "../chat/table-chat";
import { Game } from "../engine/game";
import { newSeed, seededSource } from "../engine/seeded-source";
import { hesitation } from "../match/pace";
import { Referee } from "../match/referee";
import type { Seat } from "../match/seat";
import { type Branch, gameAt } from "../replays/branch/branch";
import type { GameHeader, GameJournal, SavedGame } from "../replays/journal-store";
import type { Ai } from "../seats/kinds";
import { PageView } from "../seats/page-view";
import { Coach } from "./coach";
import type { Person } from "./person";
import { Place } from "./place";
import { type Player, isPerson, memberOf } from "./player";
import { Reunion } from "./reunion";
import type { RoomSettings } from "./room-settings";
import { type SavedRoom, savedRoom } from "./saved-room";
import type { Services } from "./services";

/** What a game needs of its room. */
export interface Venue {
  readonly code: string;
  readonly hostId: string;
  readonly settings: RoomSettings;
  readonly totals: Total[];
  readonly players: readonly Player[];
  readonly spectators: readonly Person[];
  readonly people: readonly Person[];
  readonly chat: TableChat;
  readonly cover: Ai;
  tally(final: TableState["final"]): void;
  show(person: Person): void;
  showAll(): void;
  refresh(): void;
}

export interface Outcome {
  id: string;
  events: readonly GameEvent[];
}

/** One game in a room: its referee, its people's places and views, and its way into the library. */
export class RoomGame {
  /** True once the game is over and the attempt to save it is too. */
  finished = false;
  /** By the host, which `checkPresence` carries out. */
  paused = false;
  private saving: Promise<void> | null = null;
  private replayId: string | null = null;
  private readonly header: GameHeader;
  readonly reunion?: Reunion;
  readonly talk: GameTalk;
  private readonly journal: GameJournal;
  private readonly uncount: () => void;
  private readonly game: Game;
  private readonly referee: Referee;
  private readonly places = new Map<Person, Place>();
  /** Of those who left, by their id. */
  private readonly vacated = new Map<string, Place>();
  private readonly views = new WeakMap<Person, PageView>();

  constructor(
    private readonly room: Venue,
    private readonly services: Services,
    /** Takes up a game that the host's last run left. */
    saved?: SavedGame<SavedRoom>,
    branch?: Branch,
  ) {
    const { options, rules } = room.settings;
    const players = room.players.map((player) => memberOf(player));
    this.header = saved?.header ?? {
      id: randomBytes(8).toString("hex"),
      seed: branch?.seed ?? room.settings.seed ?? newSeed(),
      branch,
      options,
      rules,
      players,
    };
    this.journal = saved ? services.journals.resume(saved) : services.journals.begin(this.header, savedRoom(room));
    this.reunion = saved && new Reunion(services.clock, () => room.refresh());
    this.game = this.header.branch
      ? gameAt(this.header.branch, rules)
      : new Game(rules, services.tileSource ?? seededSource(this.header.seed, rules));
    this.referee = new Referee({
      game: this.game,
      seats: room.players.map((player, seat) => this.seatFor(player, seat)),
      clock: services.clock,
      journal: this.journal,
      pace: options.pace,
      roundWaitMs: options.round_wait_ms,
      hesitation,
      onEvents: () => {
        for (const spectator of room.spectators) room.show(spectator);
      },
      onEnd: () => {
        this.saving = this.save();
      },
      onFailure: (error) => {
        services.log.error({ err: error, game: this.header.id }, "A game failed; the other tables play on");
        for (const person of room.people) person.send(errorMessage(new Refusal("limits.gameFailed")));
      },
    });
    const position = (): number => this.referee.eventsFor(null).length;
    this.talk = new GameTalk(room.chat, position, (line) => this.journal.recordChat(line), saved?.chat);
    this.uncount = services.capacity.countGame();
    if (saved) this.referee.resume(saved.entries);
    else services.log.debug({ game: this.header.id, preset: options.preset }, "A game has started");
  }

  /** Unmasked, so it is for a game that has finished. */
  get outcome(): Outcome {
    return { id: this.header.id, events: this.game.events };
  }

  /** Deals, whoever is there to see it, so that no `state` ever shows a table without tiles. */
  start(): void {
    this.referee.run();
    this.checkPresence();
  }

  /** Call it whenever someone connects, drops or leaves. */
  checkPresence(): void {
    const { referee, room } = this;
    if (!this.saving) this.journal.saveRoom(savedRoom(room));
    this.reunion?.check([...this.places.keys()]);
    const isUnattended = this.places.size > 0 && room.people.every(({ client }) => client === null);
    if (room.people.length === 0 || this.saving) this.paused = false;
    const waiting = (this.paused || isUnattended || this.reunion?.isAwaited) && this.game.status !== "finished";
    for (const [person, place] of this.places) {
      // Nobody is covered while the game waits, or a lone player would come back to moves made for them.
      if (person.client || waiting || this.finished) place.stopCountdown();
      else place.countDown(this.services.clock, referee, room.cover, () => room.showAll());
      if (person.client) place.takeBack(referee);
    }
    referee.pace = room.people.length === 0 ? "instant" : room.settings.options.pace;
    if (waiting) referee.pause();
    else referee.run();
  }

  /** Gives a person's seat to an AI, until they are let back in. */
  handOver(person: Person, ai: Ai): void {
    const place = this.places.get(person);
    if (!place) return;
    place.stopCountdown();
    this.places.delete(person);
    this.vacated.set(person.id, place);
    // Should they come back to watch, they must not go on seeing the seat's tiles.
    this.views.delete(person);
    this.referee.replace(place.seat, ai.newSeat());
  }

  handBack(person: Person, seat: number): void {
    const human = this.seatFor(person, seat);
    const place = this.places.get(person);
    if (place) place.coach = this.vacated.get(person.id)?.coach ?? null;
    this.views.delete(person);
    this.referee.replace(seat, human);
  }

  /** Others learn of it with their next `state`: one sent now could show that this seat has a claim. */
  askCoach(person: Person): void {
    const place = this.places.get(person);
    const view = this.views.get(person);
    if (!this.room.settings.options.coach) throw new Refusal("night.refusals.noCoach");
    if (!place || !view) throw new Refusal("host.notSeated");
    place.coach ??= new Coach(place.seat, this.services.advise);
    const { request } = place.human;
    if (!request || request.kind === "next_round") return;
    // Not awaited, or the person's move would queue behind it.
    place.coach.on(request, view).then(
      (advice) => place.human.request?.id === request.id && person.send(advice),
      (error: unknown) => {
        this.services.log.error({ err: error, game: this.header.id }, "The coach failed");
        person.send(errorMessage(new Refusal("host.internalError")));
      },
    );
  }

  act(person: Person, requestId: number, reply: Reply): void {
    const place = this.places.get(person);
    if (!place) throw new Refusal("host.notSeated");
    if (this.views.get(person)?.table.final) throw new Refusal("host.noGame");
    place.human.submit(requestId, reply);
  }

  placeOf(player: Player): Place | undefined {
    return isPerson(player) ? this.places.get(player) : undefined;
  }

  /** The game's part of this person's next `state`. Its events are not returned again. */
  nextStateFor(person: Person): Pick<StateMessage, "game" | "events"> {
    const place = this.places.get(person);
    const view = this.views.get(person) ?? new PageView(place?.seat ?? null, this.game.rules);
    this.views.set(person, view);
    const events = view.catchUp(this.referee);
    const request = view.describe(place?.human.request ?? null);
    return { game: { you: view.seat, observation: view.table, request, replay_id: this.replayId }, events };
  }

  /** Stops the game where it stands. One that has just ended is saved first. */
  async close(): Promise<void> {
    this.referee.stop();
    this.talk.stop();
    this.reunion?.end();
    for (const place of this.places.values()) place.stopCountdown();
    await this.saving;
  }

  private seatFor(player: Player, seat: number): Seat {
    if (!isPerson(player)) return player.ai.newSeat(this.header);
    const place = new Place(seat, player, this.room.settings.options.clock, () => this.room.show(player));
    this.places.set(player, place);
    return place.human;
  }

  private async save(): Promise<void> {
    const { id, seed, options, rules, players, branch } = this.header;
    const { archive, library } = this.services;
    const record = {
      preset: options.preset,
      rules,
      players: players.map(({ name, is_ai }) => ({ name, is_ai })),
      finished_at: new Date().toISOString(),
      seed,
      taken_over: branch && true,
      events: this.game.events,
      ledger: this.referee.ledger,
      chat: this.talk.lines,
      llm: this.room.players.flatMap((player) => (!isPerson(player) && player.ai.conversation?.()) || []),
    };
    this.talk.afterEnd(() => library.rewrite(id, record), this.services.log);
    const people = players.map((player) => (player.is_ai ? null : player.id));
    const onSaved = (): void => {
      this.replayId = id;
      if (this.finished) this.room.showAll();
    };
    await archive.keep(id, () => library.add(id, record, people), onSaved);
    this.finished = true;
    this.room.tally(this.game.table.final);
    this.reunion?.end();
    this.uncount();
    this.room.refresh();
  }
}
