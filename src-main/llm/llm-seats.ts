/** Makes the host's LLM players, and knows those that are seated. */
import { Refusal } from "../../src-shared/i18n/refusal";
import type { LlmSeatStatus } from "../../src-shared/protocol/llm";
import type { AddAi, SeatKind } from "../seats/kinds";
import { LlmPlayer } from "./llm-player";
import type { Tools } from "./llm-seat";
import { Model, type Network } from "./model";
import { PersonaShelf } from "./personas/shelf";

export class LlmSeats implements SeatKind {
  // A guest's key would cross the network in clear, and a guest's address would aim this machine.
  readonly ownerOnly = true;
  readonly personas: PersonaShelf;
  private readonly roster = new Map<string, LlmPlayer>();

  constructor(
    dataDir: string,
    private readonly tools: Tools & Network,
  ) {
    this.personas = new PersonaShelf(dataDir);
  }

  async create(message: AddAi): Promise<LlmPlayer> {
    const player = this.resume(message);
    await player.model.connect(message.llm?.api_key ?? "");
    return player;
  }

  /** It plays the reference move until its key is entered. */
  resume({ llm }: AddAi): LlmPlayer {
    if (!llm) throw new Refusal("llm.refusal.needSettings");
    const { api_key: _key, ...settings } = llm;
    const persona = this.personas.find(settings.persona, settings.language);
    return new LlmPlayer(new Model(settings, this.tools), persona, this.tools, this.roster);
  }

  statuses(): LlmSeatStatus[] {
    return [...this.roster.values()].flatMap(({ status }) => status ?? []);
  }

  find(playerId: string): LlmPlayer {
    const player = this.roster.get(playerId);
    if (!player) throw new Refusal("llm.refusal.noSuchSeat");
    return player;
  }

  close(): void {
    for (const player of this.roster.values()) player.dismiss();
  }
}
