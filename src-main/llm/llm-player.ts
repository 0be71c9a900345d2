/** A model for as long as it stays in a room. Its key, its budget and its statistics last that long. */
import { Refusal } from "../../src-shared/i18n/refusal";
import type { Talk } from "../../src-shared/protocol/chat";
import type { LlmLog, LlmSeatStatus, LlmStatistics, Stop } from "../../src-shared/protocol/llm";
import type { Member } from "../../src-shared/protocol/server";
import type { Cancel } from "../match/clock";
import type { AddAi, Ai, Company } from "../seats/kinds";
import { Hearing } from "./hearing";
import { LlmSeat, type Sitter, type Tools } from "./llm-seat";
import type { Model } from "./model";
import { type Persona, SPEECH } from "./personas/persona";

export class LlmPlayer implements Ai, Sitter {
  readonly type = "llm";
  readonly name: string;
  readonly recipe: AddAi;
  readonly hearing: Hearing;
  private room: { company: Company; stopListening: Cancel } | null = null;
  private seat: LlmSeat | null = null;
  /** As of the last round's end. Live counts would tell an owner who plays when the seat could have called. */
  private shown: LlmStatistics;
  private toldOwner: Stop | null = null;
  private toldTable = false;

  constructor(
    readonly model: Model,
    readonly persona: Persona,
    private readonly tools: Tools,
    /** The players that have a place in a room, by id. */
    private readonly roster: Map<string, LlmPlayer>,
  ) {
    this.name = persona.name;
    this.recipe = { type: "add_ai", ai_type: "llm", llm: model.settings };
    this.hearing = new Hearing(persona);
    this.shown = this.statistics();
  }

  get status(): LlmSeatStatus | null {
    if (!this.room) return null;
    const { code, id, name } = this.room.company;
    const { settings, baseUrl } = this.model;
    return { ...settings, base_url: baseUrl, ...this.shown, player_id: id, name, lobby: code };
  }

  enter(company: Company): void {
    const stopListening = company.listen((line) => {
      if (line.player_id !== company.id) this.hearing.hear(line);
    });
    this.room = { company, stopListening };
    this.roster.set(company.id, this);
    this.shown = this.statistics();
  }

  dismiss(): void {
    this.seat?.hush();
    this.model.disconnect();
    if (!this.room) return;
    this.room.stopListening();
    this.roster.delete(this.room.company.id);
    this.room = null;
  }

  newSeat(): LlmSeat {
    this.seat?.hush();
    this.seat = new LlmSeat(this, this.tools);
    return this.seat;
  }

  conversation(): LlmLog | null {
    return this.seat?.log ?? null;
  }

  /** After a restart of the host, or once the provider has turned the old key down. */
  async enterKey(key: string): Promise<void> {
    await this.model.connect(key);
    // The seat may have been removed during the ping.
    if (!this.room) this.model.disconnect();
    this.toldOwner = null;
    this.shown = { ...this.shown, stopped: this.model.stopped };
  }

  company(): Member[] {
    return this.room?.company.players() ?? [];
  }

  say(talk: Talk): void {
    this.room?.company.say(talk);
  }

  onOpenMoment(moment: "turn" | "round_end"): void {
    const { stopped, settings } = this.model;
    this.shown = moment === "round_end" ? this.statistics() : { ...this.shown, stopped };
    if (!stopped || stopped === this.toldOwner || !this.room) return;
    const { company } = this.room;
    if (stopped === "budget" && !this.toldTable) company.say({ text: SPEECH[settings.language].budgetSpent });
    this.toldTable ||= stopped === "budget";
    if (company.tellOwner(new Refusal(`llm.stopped.${stopped}`, { name: company.name }))) this.toldOwner = stopped;
  }

  private statistics(): LlmStatistics {
    return { ...this.model.meter.read(), stopped: this.model.stopped };
  }
}
