import { Refusal } from "../../../src-shared/i18n/refusal";
import type { Observation } from "../../../src-shared/protocol/bot";
import type { Bot, LabRow, RowDetail } from "../../../src-shared/protocol/lab";
import type { LedgerEntry } from "../../../src-shared/protocol/ledger";
import { type MjaiAction, attemptOf, toMjai } from "../../../src-shared/protocol/mjai-action";
import type { ActionAck } from "../../../src-shared/protocol/server";
import type { Rules } from "../../../src-shared/rules/schema";
import type { GameEvent } from "../../../src-shared/table/events";
import type { GameHeader } from "../../replays/journal-store";
import type { BotRequest } from "../dialects/dialect";
import { DIALECTS } from "../dialects/dialects";
import { readMessage } from "../dialects/read-message";
import type { Question } from "./ask-again";

/** A bot's place at one table. */
export interface Place {
  bot: Bot;
  game: string;
  seat: number;
  names: readonly string[];
  rules: Rules;
  /** Null for a game that was not dealt from a seed. */
  header: GameHeader | null;
}

interface Asked {
  request: BotRequest;
  /** How many events the bot had been told. */
  position: number;
  round: LabRow["round"];
}

function appliedIn({ settled, seat }: LedgerEntry): MjaiAction | null {
  return settled && settled.action.type !== "chombo" ? attemptOf(settled.action, seat) : null;
}

function triedIn({ received, seat }: LedgerEntry): MjaiAction | undefined {
  const { reading } = readMessage(received ?? "");
  return reading instanceof Refusal ? undefined : attemptOf(reading, seat);
}

const observationIn = (frame: string): Observation =>
  JSON.parse(Buffer.from(JSON.parse(frame).observation, "base64").toString());

/** What one bot was told in one game. Frames are thirty times the size, so they are made again when they are wanted. */
export class Sitting {
  isOver = false;
  private readonly events: GameEvent[] = [];
  private readonly asked = new Map<number, Asked>();
  private round: LabRow["round"] = { wind: 0, dealer: 0, honba: 0 };

  constructor(readonly place: Place) {}

  add(events: readonly GameEvent[], request: BotRequest | null): void {
    for (const event of events) {
      this.events.push(event);
      if (event.type === "start_kyoku") this.round = { wind: event.wind, dealer: event.dealer, honba: event.honba };
    }
    if (!request) return;
    // A copy, since the referee's own would keep its whole game alive.
    const { id, kind, actions, time } = request;
    this.asked.set(id, { request: { id, kind, actions, time }, position: this.events.length, round: this.round });
  }

  /** Null for a request that was settled before the bot arrived. */
  rowOf(ack: ActionAck, entry: LedgerEntry): Omit<LabRow, "row"> | null {
    const round = this.asked.get(ack.request_id)?.round;
    if (!round) return null;
    const { bot, game, seat } = this.place;
    const { type, request_id, status, elapsed_ms, bank_consumed_ms, bank_ms, reason } = ack;
    const action = appliedIn(entry) ?? triedIn(entry);
    const at = Date.now();
    const { why } = entry;
    return {
      type,
      at,
      bot: bot.name,
      game,
      seat,
      round,
      request_id,
      status,
      action,
      elapsed_ms,
      bank_consumed_ms,
      bank_ms,
      reason,
      why,
    };
  }

  questionAt(requestId: number): Question {
    const { seat, names, rules } = this.place;
    const { request, position } = this.find(requestId);
    return { seat, names, rules, request, events: this.events.slice(0, position) };
  }

  detailOf(entry: LedgerEntry): Omit<RowDetail, "replay" | "can_rerun"> {
    const { seat, names, rules, request, events } = this.questionAt(entry.request_id);
    const frame = this.frameOf(request.id);
    const isRiichiLab = this.place.bot.dialect === "riichilab";
    return {
      received: entry.received ?? null,
      request: frame,
      offered: [
        ...new Map(
          request.actions.map((action) => toMjai(action, seat)).map((offer) => [JSON.stringify(offer), offer]),
        ).values(),
      ],
      applied: appliedIn(entry),
      observation: isRiichiLab ? observationIn(frame) : null,
      events: events.slice(events.findLastIndex(({ type }) => type === "start_kyoku")),
      rules,
      names: [...names],
    };
  }

  private find(requestId: number): Asked {
    const asked = this.asked.get(requestId);
    if (!asked) throw new Refusal("bots.refusals.noSuchRow");
    return asked;
  }

  private frameOf(requestId: number): string {
    let frame = "";
    const keep = (text: string): void => {
      frame = text;
    };
    const dialect = new DIALECTS[this.place.bot.dialect]({ send: keep, ask: keep }, this.place);
    let told = 0;
    for (const { request, position } of this.asked.values()) {
      if (request.id > requestId) break;
      dialect.tell(this.events.slice(told, position), request);
      told = position;
    }
    dialect.flush();
    return frame;
  }
}
