import { Refusal } from "../../src-shared/i18n/refusal";
import type { ClockSettings } from "../../src-shared/protocol/client";
import type { Bot, BotStatus } from "../../src-shared/protocol/lab";
import { isPerson } from "../lobby/player";
import type { Room } from "../lobby/room";
import type { Rooms } from "../lobby/rooms";
import { wordsOf } from "../match/binding";
import type { Clock } from "../match/clock";
import type { GameHeader } from "../replays/journal-store";
import { type AddAi, type Ai, DEFAULT_AI, type SeatKind } from "../seats/kinds";
import { BotSeat } from "./bot-seat";
import { isProgram, requireExpressible } from "./dialects/dialects";
import { AckLog } from "./lab/ack-log";
import { Monitor } from "./lab/monitor";
import { Lounge } from "./lounge";
import { playRanked } from "./queue-games";
import { Roster } from "./roster";
import { Tables } from "./tables";
import { type Summon, startProgram } from "./visit";

/** How long a table waits for a bot that has not connected, before it plays defaults for it. */
const PATIENCE_MS = 15_000;

interface BotsOptions {
  dataDir: string;
  clock: Clock;
  botClock: ClockSettings;
  /** The rooms are made later, since they need this kind of seat. */
  rooms(): Rooms;
}

/** A host's bots: who they are, which of them are here, and how each gets a seat. */
export class Bots implements SeatKind {
  readonly ownerOnly = true;
  readonly log = new AckLog();
  readonly roster: Roster;
  readonly lounge: Lounge;
  readonly tables: Tables;
  private readonly monitors = new Map<string, Monitor>();

  constructor(readonly options: BotsOptions) {
    const { dataDir, clock, rooms } = options;
    this.roster = new Roster(dataDir);
    this.tables = new Tables(() => rooms().services);
    this.lounge = new Lounge({
      clock,
      // A room that everyone has walked away from does not keep a bot from the ladder.
      isReserved: (name) =>
        this.roomsOf(name).some((room) => room.status === "playing" || room.people.some(({ client }) => client)),
      mayStartGame: () => rooms().services.capacity.accepting,
      startRanked: (visits) => void playRanked(this, visits).catch((error) => this.logFailure(error)),
      onChange: (name) => {
        for (const room of this.roomsOf(name)) if (room.status !== "playing") room.showAll();
      },
    });
  }

  statuses(): BotStatus[] {
    return this.roster.all().map((bot) => {
      const monitor = this.monitorOf(bot.name);
      const state = isProgram(bot) ? monitor.state : this.lounge.stateOf(bot.name);
      return { ...bot, state, ...monitor.vitals };
    });
  }

  monitorOf(name: string): Monitor {
    const monitor = this.monitors.get(name) ?? new Monitor(this.log);
    this.monitors.set(name, monitor);
    return monitor;
  }

  remove(name: string): void {
    this.roster.remove(name);
    this.lounge.lineOf(name)?.cut({ key: "bots.ended.revoked" });
    this.monitorOf(name).stopClock(false);
  }

  summonerOf(name: string): Summon {
    const bot = this.roster.get(name);
    const { command } = bot;
    return (seat, signal) => (command === null ? this.lounge.summon(name, signal) : startProgram(bot, command, seat));
  }

  /** Reserves a seat in a room. */
  create(message: AddAi): Ai {
    const bot = this.roster.get(message.name ?? "");
    if (!isProgram(bot) && this.roomsOf(bot.name).length > 0)
      throw new Refusal("bots.refusals.alreadySeated", { name: bot.name });
    return {
      ...this.playerFor(bot, this.summonerOf(bot.name)),
      recipe: { type: "add_ai", ai_type: "bot", name: bot.name },
      isConnected: () => isProgram(bot) || (this.lounge.lineOf(bot.name)?.isOpen ?? false),
    };
  }

  /** After a restart it resumes as a bot that has dropped does, unless it is given another recipe. */
  playerFor(bot: Bot, summon: Summon): Ai {
    return {
      type: "bot",
      name: bot.name,
      recipe: DEFAULT_AI.recipe,
      requireRules: (rules) => requireExpressible(bot, rules),
      newSeat: (header) => this.seatFor(bot, summon, header ?? null),
    };
  }

  logFailure(error: unknown): void {
    this.options.rooms().services.log.error({ err: error }, "A bot's game failed");
  }

  async close(): Promise<void> {
    await this.tables.close();
    this.lounge.close();
    this.roster.close();
  }

  private seatFor({ name }: Bot, summon: Summon, header: GameHeader | null): BotSeat {
    const { clock, botClock, rooms } = this.options;
    const { ownerId } = rooms().services.sessions;
    const players = header?.players ?? [];
    const names = players.map((player) => player.name);
    const monitor = this.monitorOf(name);
    const onError = (error: unknown): void =>
      error instanceof Refusal ? monitor.report(wordsOf(error)) : this.logFailure(error);
    return monitor.follow(
      { game: header?.id ?? "", names, header },
      players.some(({ id, is_ai }) => !is_ai && id !== ownerId),
      (watcher) =>
        new BotSeat({ summon, names, clock: botClock, watcher, onError, patience: { clock, ms: PATIENCE_MS } }),
    );
  }

  private roomsOf(name: string): Room[] {
    return this.options
      .rooms()
      .all.filter(({ players }) =>
        players.some((player) => !isPerson(player) && player.ai.type === "bot" && player.ai.name === name),
      );
  }
}
