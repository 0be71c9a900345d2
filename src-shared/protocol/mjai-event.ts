/** Events in MJAI form, with the fields that RiichiLab sends. Logs and the bots' transports add their own to these. */
import type { GameEvent, Ryukyoku, StartKyoku } from "../table/events";
import { mjaiName } from "../tiles/notation";
import { HIDDEN, type Tile, tileOf, windKind } from "../tiles/tile";

export type MjaiEvent =
  | {
      type: "start_kyoku";
      bakaze: string;
      kyoku: number;
      honba: number;
      kyotaku: number;
      oya: number;
      scores: number[];
      dora_marker: string;
      tehais: string[][];
    }
  | { type: "tsumo" | "kita"; actor: number; pai: string }
  | { type: "dahai"; actor: number; pai: string; tsumogiri: boolean }
  | { type: "chi" | "pon" | "daiminkan"; actor: number; target: number; pai: string; consumed: string[] }
  | { type: "ankan" | "kakan"; actor: number; pai: string; consumed: string[] }
  | { type: "dora"; dora_marker: string }
  | { type: "reach" | "reach_accepted"; actor: number }
  | { type: "hora"; actor: number; target: number; deltas: number[]; ura_markers: string[]; tsumo?: true }
  | { type: "ryukyoku"; reason: string; deltas: number[] }
  | { type: "end_kyoku" }
  | { type: "end_game"; scores: number[] };

/** The `reason` of a chombo is this, then the seat. Bots parse it, so it is not translated. */
export const CHOMBO_REASON = "Error: Illegal Action by Player ";

/** In MJAI's order, which has a red five before the plain ones. */
export const mjaiNames = (tiles: readonly Tile[]): string[] =>
  tiles.toSorted((a, b) => (a ^ 1) - (b ^ 1)).map(mjaiName);

function startKyoku({ type, wind, dealer, honba, sticks, scores, indicator, hands }: StartKyoku): MjaiEvent {
  return {
    type,
    bakaze: mjaiName(tileOf(windKind(wind))),
    kyoku: dealer + 1,
    honba,
    kyotaku: sticks,
    oya: dealer,
    scores,
    dora_marker: mjaiName(indicator ?? HIDDEN),
    tehais: hands.map(mjaiNames),
  };
}

const reasonOf = ({ reason, actor }: Ryukyoku): string => (reason === "chombo" ? CHOMBO_REASON + actor : reason);

/** It hides nothing: mask the event first if it is for a seat. */
export function toMjaiEvent(event: GameEvent): MjaiEvent {
  switch (event.type) {
    case "start_kyoku":
      return startKyoku(event);
    case "tsumo":
    case "kita":
      return { type: event.type, actor: event.actor, pai: mjaiName(event.pai) };
    case "dahai":
      return { type: event.type, actor: event.actor, pai: mjaiName(event.pai), tsumogiri: event.tsumogiri };
    case "chi":
    case "pon":
    case "daiminkan": {
      const { type, actor, target, pai, consumed } = event;
      return { type, actor, target, pai: mjaiName(pai), consumed: mjaiNames(consumed) };
    }
    case "ankan":
    case "kakan":
      return { type: event.type, actor: event.actor, pai: mjaiName(event.pai), consumed: mjaiNames(event.consumed) };
    case "dora":
      return { type: event.type, dora_marker: mjaiName(event.indicator) };
    case "reach":
    case "reach_accepted":
      return { type: event.type, actor: event.actor };
    case "hora": {
      const { type, actor, target, deltas, ura } = event;
      return { type, actor, target, deltas, ura_markers: ura.map(mjaiName), ...(actor === target && { tsumo: true }) };
    }
    case "ryukyoku":
      return { type: event.type, reason: reasonOf(event), deltas: event.deltas };
    case "end_kyoku":
      return { type: event.type };
    case "end_game":
      return { type: event.type, scores: event.scores };
  }
}
