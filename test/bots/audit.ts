/** What a strict client checks: it replays the streamed events, and holds every request to them. */
import { expect } from "vitest";
import {
  type ObservedAction,
  type RequestAction,
  actionAckSchema,
  botEventSchema,
  observationSchema,
  requestActionSchema,
} from "../../src-shared/protocol/bot";
import { mjaiName, tileOfId } from "../../src-shared/tiles/notation";
import { type Frame, observationOf } from "./wire-bot";

const named = (id: number) => mjaiName(tileOfId(id, true));
const MJAI_TYPES: Record<string, string> = {
  Discard: "dahai",
  Tsumo: "hora",
  Ron: "hora",
  Riichi: "reach",
  KyushuKyuhai: "ryukyoku",
  Pass: "none",
};

/** RiichiEnv's `Action.to_mjai`. */
function toMjai({ action_type, tile, consume_tiles, actor }: ObservedAction) {
  const type = MJAI_TYPES[action_type] ?? action_type.toLowerCase();
  return {
    ...{ type, actor },
    ...(tile !== null && type !== "hora" && { pai: named(tile) }),
    ...(consume_tiles.length > 0 && { consumed: consume_tiles.map(named) }),
  };
}

class Auditor {
  private seat = 0;
  private hand: string[] = [];
  private rivers: string[][] = [];
  private indicators: string[] = [];
  private scores: number[] = [];
  private news: Frame[] = [];
  private open: number | null = null;
  /** Every id that this round's observations have placed outside our hand. */
  private shown: number[] = [];

  read(frame: Frame): void {
    if (frame.type === "request_action") this.check(frame);
    else if (frame.type === "action_ack") {
      actionAckSchema.strict().parse(frame);
      if (frame.status !== "stale") expect(frame.request_id).toBe(this.open);
      if (frame.status !== "stale") this.open = null;
    } else if (frame.type !== "validation_result") this.follow(frame);
  }

  private follow(event: Frame): void {
    expect(this.open, `${event.type} overtook an acknowledgement`).toBeNull();
    expect(botEventSchema.parse(event)).toEqual(event);
    this.news.push(event.type === "start_game" ? ({ type: event.type } as Frame) : event);
    if (event.type === "start_game") this.seat = event.id;
    if (event.type === "start_kyoku") {
      expect(event.tehais.toSpliced(this.seat, 1).flat().join("")).toMatch(/^\?+$/);
      Object.assign(this, { hand: [...event.tehais[this.seat]], scores: [...event.scores], shown: [] });
      Object.assign(this, { indicators: [event.dora_marker], rivers: event.scores.map(() => []) });
    }
    if (event.type === "dora") this.indicators.push(event.dora_marker);
    if (event.type === "reach_accepted") this.scores[event.actor] -= 1000;
    if (event.type === "dahai") this.rivers[event.actor].push(event.pai);
    if (!("pai" in event)) return;
    if (event.type === "tsumo") expect(event.pai === "?").toBe(event.actor !== this.seat);
    if (event.actor !== this.seat) return;
    if (event.type === "tsumo") this.hand.push(event.pai);
    else
      for (const tile of "consumed" in event && event.type !== "kakan" ? event.consumed : [event.pai])
        this.hand.splice(this.hand.indexOf(tile), 1);
  }

  private check(request: RequestAction): void {
    const seen = observationSchema.strict().parse(observationOf(requestActionSchema.strict().parse(request)));
    const cause = this.news[this.news.length - 1];
    const isClaim = request.possible_actions.some(({ type }) => type === "none");
    expect(isClaim ? ["dahai", "kakan", "ankan", "kita"] : ["tsumo", "chi", "pon", "reach"]).toContain(cause.type);
    expect({
      offers: seen._legal_actions.map(toMjai),
      events: seen.events.map((text) => JSON.parse(text)),
      hand: seen.hands.flat().map(named).sort(),
      rivers: seen.discards.map((river) => river.map(named)),
      indicators: seen.dora_indicators.map(named),
      scores: seen.scores,
    }).toEqual({
      offers: request.possible_actions,
      events: this.news,
      hand: this.hand.toSorted(),
      rivers: this.rivers,
      indicators: this.indicators,
      scores: this.scores,
    });
    const melded = seen.melds.flat().flatMap(({ tiles, called_tile }) => tiles.filter((id) => id !== called_tile));
    const shown = [...seen.discards.flat(), ...seen.dora_indicators, ...melded];
    expect(new Set([...shown, ...seen.hands.flat()]).size).toBe(shown.length + this.hand.length);
    expect(this.shown.filter((id) => !shown.includes(id))).toEqual([]);
    Object.assign(this, { shown, news: [], open: request.request_id });
  }
}

export function audit(frames: readonly Frame[]): void {
  const auditor = new Auditor();
  for (const frame of frames) auditor.read(frame);
}
