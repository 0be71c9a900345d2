/** A model's seat for one game. It is not on the referee's clock: its own deadline ends in the reference move. */
import type { Talk } from "../../src-shared/protocol/chat";
import type { LlmLog } from "../../src-shared/protocol/llm";
import type { Action } from "../../src-shared/table/actions";
import { apply } from "../../src-shared/table/apply";
import type { GameEvent, RoundResult } from "../../src-shared/table/events";
import { emptyTable } from "../../src-shared/table/state";
import type { Clock } from "../match/clock";
import type { Seat, SeatLink, SeatRequest } from "../match/seat";
import type { PricedOption } from "../strategy/options";
import type { PublicGameView } from "../strategy/view";
import { Conversation } from "./conversation";
import { Deadline } from "./deadline";
import type { Hearing } from "./hearing";
import type { Model } from "./model";
import type { Persona } from "./personas/persona";
import { menuOf } from "./prompt/menu";
import { resultLine, snapshot, standings } from "./prompt/snapshot";
import { systemPrompt } from "./prompt/system";

export interface Tools {
  clock: Clock;
  /** Every legal option, best first. */
  price(view: PublicGameView): PricedOption[] | Promise<PricedOption[]>;
  onError(error: unknown): void;
}

/** The player whose seat this is, who outlasts the game. */
export interface Sitter {
  readonly model: Model;
  readonly persona: Persona;
  readonly hearing: Hearing;
  /** By seat. */
  company(): readonly { name: string; is_ai: boolean }[];
  say(talk: Talk): void;
  /** Nothing that is said or counted at this moment can show that the seat was offered a claim. */
  onOpenMoment(moment: "turn" | "round_end"): void;
}

/** Of the seat's time. The rest is for the move to reach the referee. */
const SHARE_FOR_MODEL = 0.95;

export class LlmSeat implements Seat {
  readonly isPerson = false;
  readonly clock = null;
  private game: { link: SeatLink; conversation: Conversation } | null = null;
  private table = emptyTable([]);
  private position = 0;
  private untold: RoundResult[] = [];
  private riichiDiscard: Action | null = null;
  /** Said when the move is seen to be made. A call that loses to another seat's claim never is. */
  private heldTalk: Talk | null = null;
  private asking: Deadline | null = null;

  constructor(
    private readonly sitter: Sitter,
    private readonly tools: Tools,
  ) {}

  get log(): LlmLog | null {
    if (!this.game) return null;
    const { provider, model } = this.sitter.model.settings;
    const { system, turns } = this.game.conversation;
    return { seat: this.game.link.seat, provider, model, system, turns };
  }

  sit(link: SeatLink): void {
    const { model, persona, hearing } = this.sitter;
    this.game = { link, conversation: new Conversation(model, systemPrompt(persona, link.rules), hearing) };
    this.table = emptyTable([]);
    this.position = 0;
    for (const event of link.history()) this.observe(event);
  }

  receive(events: readonly GameEvent[], request: SeatRequest | null): void {
    const { game, heldTalk, sitter } = this;
    if (!game) return;
    for (const event of events) this.observe(event);
    this.heldTalk = null;
    if (heldTalk && events.some((event) => showsMove(event, game.link.seat))) sitter.say(heldTalk);
    if (events.some(({ type }) => type === "end_kyoku")) sitter.onOpenMoment("round_end");
    if (request?.kind === "turn") sitter.onOpenMoment("turn");
    const { final } = this.table;
    if (final) void this.chat(standings(final, this.labels()));
    else if (request) void this.answer(game.link, game.conversation, request);
  }

  acknowledge(): void {}

  /** The comment on a finished game is still to come. */
  leave(): void {
    if (!this.table.final) this.hush();
  }

  hush(): void {
    this.asking?.end();
  }

  private observe(event: GameEvent): void {
    apply(this.table, event);
    this.position++;
    if (event.type === "start_kyoku") this.game?.conversation.newRound();
    if (event.type === "end_kyoku") this.untold = [...this.table.results];
  }

  private async answer(link: SeatLink, conversation: Conversation, request: SeatRequest): Promise<void> {
    const view = { player: link.seat, rules: link.rules, table: this.table, legal_actions: request.actions };
    const forced = this.riichiDiscard ?? onlyMove(request.actions);
    try {
      // In riichi every move is forced, and a person who has spoken would otherwise never be answered.
      if (forced && !this.riichiDiscard && !this.asking && request.kind === "turn" && this.sitter.hearing.hasPerson)
        void this.chat(snapshot(view, this.labels()));
      this.riichiDiscard = null;
      link.submit(request.id, forced ?? (await this.choose(view, conversation)));
    } catch (error) {
      this.tools.onError(error);
      link.giveUp(request.id);
    }
  }

  private choose(view: PublicGameView, conversation: Conversation): Promise<Action> {
    const { meter } = this.sitter.model;
    return this.inTime(async (deadline) => {
      const menu = menuOf(await this.tools.price(view), view);
      const scene = this.withNews(snapshot(view, this.labels()));
      const {
        choice = menu[0],
        talk,
        fallback,
      } = await conversation.ask({ position: this.position, scene, menu }, deadline);
      if (fallback) meter.countFallback(fallback);
      else meter.countMove(choice === menu[0]);
      const { action, discard } = choice.option;
      this.riichiDiscard = action.type === "reach" ? discard : null;
      this.heldTalk = action.type === "none" ? null : talk;
      return action;
    });
  }

  /** A question that no move waits for. */
  private async chat(scene: string): Promise<void> {
    const question = { position: this.position, scene: this.withNews(scene), menu: [] };
    const answer = await this.inTime(async (deadline) => this.game?.conversation.ask(question, deadline));
    if (answer?.talk) this.sitter.say(answer.talk);
    if (this.table.final) this.sitter.onOpenMoment("round_end");
  }

  /** One question at a time: a new one ends the one before. */
  private async inTime<Result>(work: (deadline: Deadline) => Promise<Result>): Promise<Result> {
    const limit = this.sitter.model.settings.move_ms;
    const deadline = new Deadline(this.tools.clock, limit && limit * SHARE_FOR_MODEL);
    this.hush();
    this.asking = deadline;
    try {
      return await work(deadline);
    } finally {
      deadline.end();
      if (this.asking === deadline) this.asking = null;
    }
  }

  private withNews(scene: string): string {
    const labels = this.labels();
    return [...this.untold.splice(0).map((result) => resultLine(result, labels)), scene].join("\n");
  }

  private labels(): string[] {
    const { person, computer } = this.sitter.persona;
    return this.sitter.company().map(({ name, is_ai }, seat) => {
      if (seat === this.game?.link.seat) return "you";
      return `${is_ai ? computer : person} ${JSON.stringify(name)}`;
    });
  }
}

/** The drawn tile and a held copy of it are no choice. */
function onlyMove(actions: readonly Action[]): Action | undefined {
  const last = actions[actions.length - 1];
  const isSame = (action: Action): boolean =>
    action === last || (action.type === "dahai" && last.type === "dahai" && action.pai === last.pai);
  return actions.every(isSame) ? last : undefined;
}

function showsMove(event: GameEvent, seat: number): boolean {
  if (event.type === "ryukyoku") return event.actor === seat || event.hands[seat] !== null;
  return "actor" in event && event.actor === seat && event.type !== "tsumo";
}
