import type { Advice } from "../../src-shared/protocol/review";
import type { AdviceMessage } from "../../src-shared/protocol/server";
import type { SeatRequest } from "../match/seat";
import type { PageView } from "../seats/page-view";
import type { PublicGameView } from "../strategy/view";

export type Advise = (view: PublicGameView) => Promise<Advice>;

/** Prices one person's options from what their own page knows. */
export class Coach {
  private latest: { id: number; advice: Promise<Advice> } | null = null;

  constructor(
    private readonly seat: number,
    private readonly advise: Advise,
  ) {}

  /** A request is thought about once, however often it is asked about. */
  async on({ id, actions }: SeatRequest, { table, rules }: PageView): Promise<AdviceMessage> {
    if (this.latest?.id !== id) {
      // The table may move on while the question waits for a thread.
      const view = { player: this.seat, rules, table: structuredClone(table), legal_actions: actions };
      this.latest = { id, advice: this.advise(view) };
    }
    return { type: "advice", request_id: id, ...(await this.latest.advice) };
  }
}
