/** An LLM player under a real referee, with a real chat and no lobby. */
import { TableChat } from "../../src-main/chat/table-chat";
import { Game } from "../../src-main/engine/game";
import type { TileSource } from "../../src-main/engine/tile-source";
import type { LlmPlayer } from "../../src-main/llm/llm-player";
import { LlmSeats } from "../../src-main/llm/llm-seats";
import { type Clock, systemClock } from "../../src-main/match/clock";
import { Referee } from "../../src-main/match/referee";
import type { Seat } from "../../src-main/match/seat";
import { DefaultSeat } from "../../src-main/seats/default-seat";
import { priceOptions } from "../../src-main/strategy/decide";
import type { RoomLine } from "../../src-shared/protocol/chat";
import { llmSettingsSchema } from "../../src-shared/protocol/llm";
import type { Rules } from "../../src-shared/rules/schema";
import type { MockProvider } from "./mocks/provider";

const NAMES = ["Model", "Ann", "Ume", "Ran"];

export function rethrow(error: unknown): never {
  throw error;
}

export function addPlayer(mock: MockProvider, settings: object = {}, clock: Clock = systemClock): Promise<LlmPlayer> {
  const seats = new LlmSeats("", {
    clock,
    fetch,
    price: (view) => priceOptions(view, { quick: true }),
    onError: rethrow,
  });
  return seats.create({
    type: "add_ai",
    ai_type: "llm",
    llm: llmSettingsSchema.parse({ ...mock.settings, ...settings }),
  });
}

/** The model has seat 0. Seat 1 is labelled a person, whoever plays it. */
export class LlmTable {
  readonly said: RoomLine[] = [];
  readonly notices: string[] = [];
  private readonly chat = new TableChat(systemClock, () => []);
  private seats = NAMES.length;

  constructor(readonly player: LlmPlayer) {
    this.chat.listen((line) => line.seat === 0 && this.said.push(line));
    player.enter({
      code: "TABLE",
      id: NAMES[0],
      name: NAMES[0],
      players: () =>
        NAMES.slice(0, this.seats).map((name, seat) => ({
          id: name,
          name,
          is_ai: seat !== 1,
          ai_type: null,
          connected: true,
        })),
      listen: (hook) => this.chat.listen(hook),
      say: ({ text, sticker }) => this.chat.say(this.speaker(0), { text, sticker }),
      tellOwner: ({ message }) => this.notices.push(message) > 0,
    });
  }

  say(seat: number, text: string): void {
    this.chat.say(this.speaker(seat), { text });
  }

  /** `occupant` gives each seat, and may wrap the model's own. */
  play(rules: Rules, source: TileSource, occupant = (seat: number): Seat => this.usualSeat(seat)) {
    const game = new Game(rules, source);
    this.seats = rules.players;
    return new Promise<{ game: Game; referee: Referee }>((resolve, reject) => {
      const referee: Referee = new Referee({
        game,
        seats: Array.from({ length: rules.players }, (_, seat) => occupant(seat)),
        clock: systemClock,
        journal: { record() {}, whenSafe: (callback) => setImmediate(callback) },
        pace: "instant",
        roundWaitMs: 0,
        onEnd: () => resolve({ game, referee }),
        onFailure: reject,
      });
      referee.run();
    });
  }

  usualSeat(seat: number): Seat {
    return seat === 0 ? this.player.newSeat() : new DefaultSeat();
  }

  private speaker(seat: number) {
    return { player_id: NAMES[seat], name: NAMES[seat], is_ai: seat !== 1, seat };
  }
}
